"""A room's results, and what they add up to. See docs/rooms.md."""
