"""Kept for programs that import it: the engine's own `read_view`."""

from .engine.reading import read_view

__all__ = ["read_view"]
