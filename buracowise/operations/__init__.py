"""Running the site: its environment, data folder, server, health and upkeep."""
