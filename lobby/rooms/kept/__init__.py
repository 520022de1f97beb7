"""A room with a title: it lasts, and has members, standings and a queue. See docs/rooms.md."""
