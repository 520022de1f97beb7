"""The arena's floor: any legal move, picked by a seed taken from the view."""

import json
import random

from games import rules

from .reading import BotView


def random_move(view: BotView) -> str:
    seats = len(view["hand_sizes"])
    position = rules.Position(
        hands=(tuple(view["hand"]),) * seats,
        stock=(),
        mortos=((),) * view["mortos"],
        melds=tuple(
            tuple(rules.read_meld(meld["cards"]) for meld in side) for side in view["melds"]
        ),
        took_morto=tuple(view["took_morto"]),
        turn=view["seat"],
        phase=view["phase"],
    )
    moves = [str(move) for move in rules.legal_moves(position)]
    if view["may_take"]:
        moves.append("take")
    seed = json.dumps([sorted(view["hand"]), view["pile"], view["stock"], len(view["log"])])
    return random.Random(seed).choice(moves)
