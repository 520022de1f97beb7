"""Tournaments, which only make matches and read their results. See docs/tournaments.md."""
