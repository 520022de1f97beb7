"""The lobby's one socket, its topics and presence, and work that falls due."""
