"""Computer players: how they think, and how they sit at live tables."""
