"""The pages of a match: its table, its replay, its share link and its seat links."""
