"""Rooms: friends gather by a link or a code, choose their seats, and the host deals."""
