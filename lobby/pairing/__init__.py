"""Playing strangers: the queue, a room's public seats, and civility. See docs/strangers.md."""
