"""Between the people in a room: chat, watchers and latecomers. See docs/rooms.md."""
