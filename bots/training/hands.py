"""The hands that a network trains on, and those that measure it."""

from dataclasses import replace
from typing import Any

import numpy as np

from bots.mind.engine.bags import NUMBERS
from bots.mind.engine.network import POINTS_PER_UNIT, Floats, Rows, games_of
from bots.mind.engine.switches import switches_of
from games.rules import GAMES, SWITCHES, Rules

from .compiler import compiled
from .league import League, seated
from .learner import predict
from .lessons import TURNS, Diary, lessons_of, record_hand
from .selfplay import Player, Players

SHARE_OF_HOUSE_RULES = 0.1
LAMBDAS = {2: 0.72, 4: 0.35}

_record_hand, _lessons_of = compiled(record_hand), compiled(lessons_of)


def play(rules: Rules, seats: int, players: Players, seed: int) -> Diary:
    deck = np.random.default_rng(seed).permutation([NUMBERS[card] for card in rules.deck])
    return _record_hand(deck, seats, switches_of(rules), players, seed)


def pick_rules(network: str, random: np.random.Generator) -> Rules:
    game = GAMES[random.choice(games_of(network))]
    if random.random() >= SHARE_OF_HOUSE_RULES:
        return game
    house: dict[str, Any] = {
        switch: SWITCHES[switch][random.integers(len(SWITCHES[switch]))] for switch in game.switches
    }
    return replace(replace(game, **house), closed_pile=game.closed_pile)


def practise(league: League, network: str, random: np.random.Generator) -> tuple[Rows, Floats]:
    """One hand: the rows of the network's own afterstates, and the lesson for each."""
    rules = pick_rules(network, random)
    seats, players = league.line_up(rules, random)
    diary = play(rules, seats, players, int(random.integers(2**31)))
    return diary.rows, _lessons_of(diary, predict(league.weights, diary.rows), LAMBDAS[seats])


def duel(
    team: tuple[Player, Player], other: Player, rules: Rules, seats: int, deals: int
) -> Floats:
    """The team's margin on each of some fixed deals, each played from both sides."""
    margins = np.zeros(deals, np.float32)
    for seed in range(deals):
        for side in range(2):
            players = seated(*team, other, side + seed % (seats // 2) * 2)
            margins[seed] += play(rules, seats, players, seed).outcomes[side, :TURNS].sum()
    return margins * np.float32(POINTS_PER_UNIT / 2)
