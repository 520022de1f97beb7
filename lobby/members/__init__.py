"""A room, and who is who in it. See docs/rooms.md."""
