"""The mix of hands that a network trains on, and duels between two networks."""

from dataclasses import replace
from typing import Any

import numpy as np

from bots.mind.engine.bags import NUMBERS
from bots.mind.engine.network import POINTS_PER_UNIT, Floats, Rows, Weights
from bots.mind.engine.scene import CHARGES, PATIENT, switches_of
from games.rules import GAMES, SWITCHES, Rules

from .compiler import compiled
from .learner import predict
from .lessons import Diary, lessons_of, record_hand
from .selfplay import Player

SHARE_OF_1V1, SHARE_OF_HOUSE_RULES, SHARE_OF_PATIENT = 0.45, 0.1, 0.45
EXPLORING = 0.06
GREEDS_IF_PATIENT = {0.0: 0.8, 40.0: 0.1, 300.0: 0.1}
GREEDS_IF_BRISK = {0.0: 0.55, -40.0: 0.15, -120.0: 0.3}
"""By share of hands: how far one team's liking for the pile is off. Hard is patient with those who
grab, and brisk with those who take too seldom, so these are the opponents that each pace meets."""
TOO_FAR_OFF = 100.0
"""A team that is further off teaches nothing."""
LAMBDAS = {2: 0.72, 4: 0.55}

_record_hand, _lessons_of = compiled(record_hand), compiled(lessons_of)


def play(rules: Rules, seats: int, players: tuple[Player, Player], seed: int) -> Diary:
    deck = np.random.default_rng(seed).permutation([NUMBERS[card] for card in rules.deck])
    return _record_hand(deck, seats, switches_of(rules), players, seed)


def pick_rules(closed_pile: bool, random: np.random.Generator) -> Rules:
    games = [rules for rules in GAMES.values() if rules.closed_pile == closed_pile]
    game = games[random.integers(len(games))]
    if random.random() >= SHARE_OF_HOUSE_RULES:
        return game
    house: dict[str, Any] = {switch: pair[random.integers(2)] for switch, pair in SWITCHES.items()}
    return replace(replace(game, **house), closed_pile=closed_pile)


def practise(
    weights: Weights, closed_pile: bool, random: np.random.Generator
) -> tuple[Rows, Floats]:
    """One hand of self-play: its afterstates' rows, and the lesson for each."""
    seats = 2 if random.random() < SHARE_OF_1V1 else 4
    patient = not closed_pile and random.random() < SHARE_OF_PATIENT
    pace = PATIENT if patient else int(random.integers(PATIENT + 1, len(CHARGES)))
    greeds = GREEDS_IF_PATIENT if patient or seats == 4 else GREEDS_IF_BRISK
    greed = float(random.choice(list(greeds), p=list(greeds.values())))
    odd_team = int(random.integers(2))
    first, second = (
        Player(weights, pace, greed * (team == odd_team), EXPLORING) for team in (0, 1)
    )
    rules = pick_rules(closed_pile, random)
    diary = play(rules, seats, (first, second), int(random.integers(2**31)))
    lessons = _lessons_of(diary, predict(weights, diary.rows), LAMBDAS[seats])
    wanted = (diary.seats % 2 != odd_team) | (abs(greed) < TOO_FAR_OFF)
    return diary.rows[wanted], lessons[wanted]


def duel(first: Player, second: Player, rules: Rules, seats: int, deals: int) -> Floats:
    """The first player's margin on each of some fixed deals, each played from both sides."""
    margins = np.zeros(deals, np.float32)
    for seed in range(deals):
        for side, players in enumerate(((first, second), (second, first))):
            margins[seed] += play(rules, seats, players, seed).outcomes[side].sum()
    return margins * np.float32(POINTS_PER_UNIT / 2)
