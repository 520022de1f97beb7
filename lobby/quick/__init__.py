"""Matches that start with one press: against the computer, and the rematch."""
