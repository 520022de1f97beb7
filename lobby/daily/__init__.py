"""The deal of the day: one hand for each game, the same for everyone."""
