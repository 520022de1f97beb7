"""A stored match as it stands, and every change to it. See docs/architecture.md."""
