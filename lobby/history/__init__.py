"""A person's matches: their list, their statistics and their download."""
