"""Playing cards that others play too: a deal again, the deal of the day, and challenges."""
