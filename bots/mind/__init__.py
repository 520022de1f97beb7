"""How the computer chooses a move, from a seat's view and the public log alone."""

import os

# Set before numpy loads. The network's products are tiny: more threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

from games import rules

from . import chance, easy, hard, medium
from .strategy import BotView, MatchScore, Strategy, view_in

__all__ = ["LEVELS", "BotView", "MatchScore", "Strategy", "choose_move", "plan_turn"]

LEVELS: dict[str, Strategy] = {
    level.name: level for level in (easy.STRATEGY, medium.STRATEGY, hard.STRATEGY, chance.STRATEGY)
}


def choose_move(level: str, view: BotView) -> str:
    """The move of the seat whose turn it is."""
    if level not in LEVELS:
        raise ValueError(f"No level is called {level!r}.")
    return LEVELS[level].choose(view)


def plan_turn(level: str, view: BotView) -> list[str]:
    """The seat's moves until its turn ends, or until it gets cards that it has not seen."""
    position, moves = rules.position_from(view), []
    while True:
        moves.append(choose_move(level, view))
        position = rules.play(position, rules.parse_move(moves[-1]))
        if position.phase != "play" or rules.UNSEEN in position.hand:
            return moves
        view = view_in(position, view.get("match"))
