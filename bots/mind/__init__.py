"""How the computer chooses a move, from a seat's view and the public log alone.

`choose_move` is a pure function. A level plans a whole turn at once; in the middle of a turn it
works out that plan again, and goes on with it if the moves so far agree.
"""

import os
from collections.abc import Callable

# Set before numpy loads. The network's products are tiny: more threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

from . import easy, hard, medium
from .bags import NUMBERS
from .chance import random_move
from .reading import BotView, MatchScore, moves_to, plays_this_turn, read_view
from .scene import Ending, Scene

__all__ = ["LEVELS", "BotView", "MatchScore", "choose_move", "plan_turn"]

_PLANNERS: dict[str, Callable[[Scene], Ending]] = {
    "easy": easy.plan,
    "medium": medium.plan,
    "hard": hard.plan,
}
LEVELS = (*_PLANNERS, "random")


def choose_move(level: str, view: BotView) -> str:
    """The move of the seat whose turn it is."""
    if level not in LEVELS:
        raise ValueError(f"No level is called {level!r}.")
    if level == "random":
        return random_move(view)
    if view["phase"] == "draw":
        return "take" if view["may_take"] and _wants_pile(level, view) else "draw"
    return plan_turn(level, view)[0]


def plan_turn(level: str, view: BotView) -> list[str]:
    """The moves left in a turn that has drawn or taken, up to the discard or an empty hand."""
    played = plays_this_turn(view["log"])
    situation = read_view(view, rewind=len(played))
    moves = moves_to(situation, _PLANNERS[level](situation.scene))
    if moves[: len(played)] == played:
        return moves[len(played) :]
    situation = read_view(view)
    return moves_to(situation, _PLANNERS[level](situation.scene))


def _wants_pile(level: str, view: BotView) -> bool:
    scene = read_view(view).scene
    if level == "easy":
        return easy.wants_pile(scene, top_card=NUMBERS[view["pile"][-1]])
    return hard.wants_pile(scene) if level == "hard" else medium.wants_pile(scene)
