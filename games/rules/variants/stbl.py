"""Closed buraco "sem trinca, bate com limpa": no sets, and a clean canastra to go out."""

from ..ruleset import Rules

STBL = Rules("stbl", closed_pile=True)
