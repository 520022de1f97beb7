"""A rating for each person in each game. See docs/strangers.md."""
