"""History and statistics for everyone, and optional accounts that carry them between devices."""
