"""The ways to a table, and what its results feed. See docs/architecture.md."""
