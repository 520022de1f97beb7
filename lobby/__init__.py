"""Ways to a table: the quick match, rooms and rematches; and optional accounts."""
