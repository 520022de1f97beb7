"""Real matches over real sockets on loopback. See docs/performance.md."""
