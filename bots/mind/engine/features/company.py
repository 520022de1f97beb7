"""Whom the seat plays with and against, as far as their appetite for the pile has shown it."""

from ..scene import Scene

APPETITES = 6
"""From a player who leaves nearly every pile to one who takes nearly all."""
COMPANIES = (APPETITES + 1) * APPETITES


def _graded(appetite: int) -> int:
    return (appetite > -7) + (appetite > -4) + (appetite > -2) + (appetite > 1) + (appetite > 5)


def company_of(scene: Scene) -> tuple[int, int]:
    """The partner's appetite, or one past the last with no partner; and the opponents'."""
    if scene.seats == 2:
        # Told that a lone opponent leaves the pile, the network would learn to drag against them.
        return APPETITES, _graded(0)
    theirs = (scene.follower.appetite + scene.leader.appetite) // 2
    return _graded(scene.partner.appetite), _graded(theirs)
