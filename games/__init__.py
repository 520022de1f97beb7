"""Matches: their storage, the one service that plays a move, the socket and the table."""
