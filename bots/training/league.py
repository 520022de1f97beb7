"""Whom the network trains beside and against.

A network that has only had itself as a partner learns signals and habits that no person shares. So
most of its hands are with players by rules of thumb, and some are against its own first weights.
"""

from typing import NamedTuple, TypeVar

import numpy as np

from bots.mind.engine.network import Weights
from bots.mind.engine.pace import first_pace
from bots.mind.engine.scene import PATIENT
from games.rules import Rules

from .selfplay import Player, Players
from .thumb import Habits

T = TypeVar("T")

CLUB = Habits(useful_pile=3, big_pile=99)
CAREFUL = Habits(useful_pile=4, big_pile=9, pile_worth_a_wild=9, wilds_kept=2, looks_ahead=True)
BEGINNER = Habits(useful_pile=9, big_pile=7, wilds_kept=1, wary=False)
EAGER = Habits(useful_pile=1, big_pile=4, pile_worth_a_wild=3, wilds_kept=3, looks_ahead=True)
GRABBER = Habits(useful_pile=0, big_pile=1)
HOARDER = Habits(useful_pile=0, big_pile=1, hoards=True)
PARTNERS = {CLUB: 0.5, CAREFUL: 0.25, BEGINNER: 0.1, EAGER: 0.1, GRABBER: 0.05}
OPPONENTS = {CLUB: 0.3, CAREFUL: 0.45, BEGINNER: 0.05, EAGER: 0.1, GRABBER: 0.06, HOARDER: 0.04}
LONE_OPPONENTS = {GRABBER: 0.6, HOARDER: 0.4}
"""Against a lone one who left the pile, the network would learn to drag, and win by thousands."""
GREEDS = {0.0: 0.6, 40.0: 0.4}
SHYNESSES = {-40.0: 0.25, -120.0: 0.75}
EXPLORING = 0.06

NOBODY, ITSELF, BY_THUMB, ELDER, SHY = range(5)
"""Who may have a seat. The elder has the weights that the run began with, and the shy one has the
network's own, but too little liking for the pile. Neither is in a hurry."""
LINE_UPS = {
    (BY_THUMB, BY_THUMB): 0.47,
    (ITSELF, BY_THUMB): 0.2,
    (BY_THUMB, ITSELF): 0.05,
    (ITSELF, ITSELF): 0.05,
    (ITSELF, ELDER): 0.06,
    (NOBODY, BY_THUMB): 0.01,
    (NOBODY, ITSELF): 0.04,
    (NOBODY, ELDER): 0.04,
    (NOBODY, SHY): 0.08,
}
"""The network's partner and its opponents, by share of hands."""


def pick(shares: dict[T, float], random: np.random.Generator) -> T:
    return list(shares)[random.choice(len(shares), p=list(shares.values()))]


def by_thumb(habits: Habits, player: Player) -> Player:
    """It keeps weights that it never uses, since numba needs all players to be of one type."""
    return player._replace(teaches=False, habits=habits)


def seated(first: Player, partner: Player, opponent: Player, seat: int) -> Players:
    """With the first player in this seat."""
    row = 2 * [first, opponent, partner, opponent]
    return row[4 - seat], row[5 - seat], row[6 - seat], row[7 - seat]


class League(NamedTuple):
    weights: Weights
    elder: Weights

    def line_up(self, rules: Rules, random: np.random.Generator) -> tuple[int, Players]:
        """How many seats a hand has, and who sits in them."""
        partner_is, opponents_are = pick(LINE_UPS, random)
        partner = opponent = itself = Player(self.weights, first_pace(rules), exploring=EXPLORING)
        if partner_is == BY_THUMB:
            partner = by_thumb(pick(PARTNERS, random), itself)
        if opponents_are == BY_THUMB:
            habits = pick(LONE_OPPONENTS if partner_is == NOBODY else OPPONENTS, random)
            opponent = by_thumb(habits, itself)
        elif opponents_are == SHY:
            opponent = Player(self.weights, PATIENT, pick(SHYNESSES, random), teaches=False)
        elif opponents_are == ELDER:
            opponent = Player(self.elder, PATIENT, pick(GREEDS, random), teaches=False)
        seats = 2 if partner_is == NOBODY else 4
        return seats, seated(itself, partner, opponent, int(random.integers(seats)))
