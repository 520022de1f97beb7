"""Kept for programs that import it: what `hard.values_of` takes."""

from .engine.scene import WILL_DRAW, Ending, Scene

__all__ = ["WILL_DRAW", "Ending", "Scene"]
