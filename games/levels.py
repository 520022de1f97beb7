"""Which computers a game offers. Hard is listed only where it beats Medium: see docs/bots.md."""

from .models import Level
from .rules import Rules

STRONGEST = {
    "open": Level.HARD,
    "closed": Level.HARD,
    "stbl": Level.HARD,
    "tranca": Level.HARD,
    "burraco": Level.HARD,
}


def strongest_level(rules: Rules) -> Level:
    """It is a person's partner unless another is chosen, and stands in for whoever is away."""
    return STRONGEST[rules.name]


def levels_in(rules: Rules) -> list[Level]:
    """The weakest first."""
    levels = list(Level)
    return levels[: levels.index(strongest_level(rules)) + 1]
