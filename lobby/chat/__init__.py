"""A room's chat. See docs/rooms.md."""
