"""The lobby's folders. Each is found by this list, and its modules by their names."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

FOLDERS = [
    *("people", "live", "push", "members", "seating", "real_cards"),
    *("standings", "ratings", "history"),
    *("quick", "chat", "rooms", "pairing", "daily", "challenges", "scorepad", "tournaments"),
]
"""The lowest first."""


def paths(name: str) -> dict[str, str]:
    """Each folder's `models`, `urls`, `tags`, `data`, `listeners` or `feeds`, where it has one."""
    found = {folder: f"lobby.{folder}.{name}" for folder in FOLDERS}
    return {folder: path for folder, path in found.items() if find_spec(path)}


@cache
def modules(name: str) -> list[ModuleType]:
    return list(map(import_module, paths(name).values()))
