"""The lobby's folders. Each is found by this list, and its modules by their names."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

FOLDERS = [
    *("people", "live", "members", "seating"),
    *("standings", "ratings", "history"),
    *("quick", "chat", "rooms", "pairing", "daily", "challenges"),
]
"""The lowest first."""


@cache
def modules(name: str) -> list[ModuleType]:
    """Each folder's `models`, `urls`, `data`, `listeners` or `feeds`, where it has one."""
    paths = (f"lobby.{folder}.{name}" for folder in FOLDERS)
    return [import_module(path) for path in paths if find_spec(path)]
