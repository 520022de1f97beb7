"""Who sits where. Every seat is given by `gate`."""
