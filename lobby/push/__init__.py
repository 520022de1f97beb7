"""Calling someone whose page is frozen or closed, by Web Push. See docs/rooms.md."""
