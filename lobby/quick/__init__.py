"""Matches that start with one press: against the computer, the rematch, and a deal again."""
