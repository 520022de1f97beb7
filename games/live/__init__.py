"""Tables with someone connected: their sockets, and the process's copy of each."""
