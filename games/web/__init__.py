"""Web plumbing that knows nothing of buraco."""
