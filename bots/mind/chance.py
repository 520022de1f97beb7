"""The arena's floor: any legal move, picked by a seed taken from the view."""

import json
import random

from games import rules

from .strategy import BotView, Strategy


def choose(view: BotView) -> str:
    position = rules.position_from(view)
    seed = json.dumps([sorted(view["hand"]), view["pile"], view["stock"], len(position.log)])
    return str(random.Random(seed).choice(rules.legal_moves(position)))


STRATEGY = Strategy("random", "2", choose)
