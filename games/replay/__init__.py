"""Looking back at finished hands. See docs/replay.md."""
