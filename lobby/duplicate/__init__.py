"""Playing cards that have been played before."""
