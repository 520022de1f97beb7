"""The site: its settings, its routes and the command that starts it."""
