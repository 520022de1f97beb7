"""Closed buraco."""

from ..ruleset import Rules

CLOSED = Rules("closed", sets=True, closed_pile=True, clean_to_go_out=False)
