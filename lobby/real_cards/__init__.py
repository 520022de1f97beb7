"""A match played with real cards: its pad, and every change to it. See docs/scorepad.md."""
