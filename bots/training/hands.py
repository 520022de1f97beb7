"""The mix of hands that a network trains on, and duels between two networks."""

from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from bots.mind.engine.bags import NUMBERS
from bots.mind.engine.network import POINTS_PER_UNIT, Floats, Rows, Weights, games_of
from bots.mind.engine.pace import BRISK, STEADY, first_pace
from bots.mind.engine.scene import PATIENT
from bots.mind.engine.switches import switches_of
from games.rules import GAMES, SWITCHES, Rules

from .compiler import compiled
from .learner import predict
from .lessons import TURNS, Diary, lessons_of, record_hand
from .selfplay import Player

T = TypeVar("T")

SHARE_OF_1V1, SHARE_OF_HOUSE_RULES = 0.3, 0.1
PACES_WITH_AN_OPEN_PILE = {PATIENT: 0.4, PATIENT + 1: 0.03, STEADY: 0.07, BRISK: 0.5}
EXPLORING = 0.06
GREEDS_IF_PATIENT = {0.0: 0.8, 40.0: 0.1, 300.0: 0.1}
GREEDS_IF_BRISK = {0.0: 0.4, -40.0: 0.15, -120.0: 0.45}
"""By share of hands: how far one team's liking for the pile is off. Hard is patient with those who
grab, and brisk with those who take too seldom, so these are the opponents that each pace meets."""
TOO_FAR_OFF = 100.0
"""A team that is further off teaches nothing, and is in no hurry."""
LAMBDAS = {2: 0.72, 4: 0.55}

_record_hand, _lessons_of = compiled(record_hand), compiled(lessons_of)


def play(rules: Rules, seats: int, players: tuple[Player, Player], seed: int) -> Diary:
    deck = np.random.default_rng(seed).permutation([NUMBERS[card] for card in rules.deck])
    return _record_hand(deck, seats, switches_of(rules), players, seed)


def _pick(shares: dict[T, float], random: np.random.Generator) -> T:
    return list(shares)[random.choice(len(shares), p=list(shares.values()))]


def pick_rules(network: str, random: np.random.Generator) -> Rules:
    game = GAMES[random.choice(games_of(network))]
    if random.random() >= SHARE_OF_HOUSE_RULES:
        return game
    house: dict[str, Any] = {
        switch: SWITCHES[switch][random.integers(len(SWITCHES[switch]))] for switch in game.switches
    }
    return replace(replace(game, **house), closed_pile=game.closed_pile)


def practise(weights: Weights, network: str, random: np.random.Generator) -> tuple[Rows, Floats]:
    """One hand of self-play: its afterstates' rows, and the lesson for each."""
    rules, seats = pick_rules(network, random), 2 if random.random() < SHARE_OF_1V1 else 4
    pace = first_pace(rules) if rules.closed_pile else _pick(PACES_WITH_AN_OPEN_PILE, random)
    greed = _pick(GREEDS_IF_PATIENT if pace == PATIENT or seats == 4 else GREEDS_IF_BRISK, random)
    odd_team, teaches = int(random.integers(2)), abs(greed) < TOO_FAR_OFF
    usual = Player(weights, pace, 0.0, EXPLORING)
    odd = Player(weights, pace if teaches else PATIENT, greed, EXPLORING)
    players = (usual, odd) if odd_team else (odd, usual)
    diary = play(rules, seats, players, int(random.integers(2**31)))
    lessons = _lessons_of(diary, predict(weights, diary.rows), LAMBDAS[seats])
    wanted = (diary.seats % 2 != odd_team) | teaches
    return diary.rows[wanted], lessons[wanted]


def duel(first: Player, second: Player, rules: Rules, seats: int, deals: int) -> Floats:
    """The first player's margin on each of some fixed deals, each played from both sides."""
    margins = np.zeros(deals, np.float32)
    for seed in range(deals):
        for side, players in enumerate(((first, second), (second, first))):
            margins[seed] += play(rules, seats, players, seed).outcomes[side, :TURNS].sum()
    return margins * np.float32(POINTS_PER_UNIT / 2)
