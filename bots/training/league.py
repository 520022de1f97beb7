"""Whom the network trains beside and against.

A network that has only had itself as a partner learns signals and habits that no person shares. So
most of its hands are with players by rules of thumb, and some are against its own first weights.
"""

from typing import NamedTuple, TypeVar

import numpy as np

from bots.mind.engine.network import Weights
from bots.mind.engine.pace import BRISK, STEADY, first_pace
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
GREEDS = {0.0: 0.6, 40.0: 0.4}
EXPLORING = 0.06

NOBODY, ITSELF, BY_THUMB, ELDER = range(4)
"""Who may have a seat. The elder has the weights that the run began with, and is in no hurry."""
LINE_UPS = {
    (BY_THUMB, BY_THUMB): 0.49,
    (ITSELF, BY_THUMB): 0.2,
    (BY_THUMB, ITSELF): 0.05,
    (ITSELF, ITSELF): 0.05,
    (ITSELF, ELDER): 0.06,
    (NOBODY, ITSELF): 0.11,
    (NOBODY, ELDER): 0.03,
    (NOBODY, BY_THUMB): 0.01,
}
"""The network's partner and its opponents, by share of hands."""

# A network that could tell that a lone opponent leaves the pile would learn to drag against them.
# So in 1 vs 1 it keeps one pace for the hand, and at a brisk one it meets a mixture.
PACES_WITH_AN_OPEN_PILE = {PATIENT: 0.2, PATIENT + 1: 0.04, STEADY: 0.09, BRISK: 0.67}
GREEDS_OF_ITS_TWIN = {0.0: 0.4, -40.0: 0.15, -120.0: 0.45}
TOO_FAR_OFF = 100.0
"""A twin whose liking for the pile is further off teaches nothing, and is in no hurry."""
LONE_OPPONENTS = {GRABBER: 0.6, HOARDER: 0.4}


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
        elif opponents_are == ELDER:
            opponent = Player(self.elder, PATIENT, pick(GREEDS, random), teaches=False)
        if partner_is != NOBODY:
            return 4, seated(itself, partner, opponent, int(random.integers(4)))
        if not rules.closed_pile:
            pace = pick(PACES_WITH_AN_OPEN_PILE, random) if opponents_are == ITSELF else PATIENT
            itself = itself._replace(pace=pace)
        if opponents_are == ITSELF:
            opponent = _twin_of(itself, random)
        return 2, seated(itself, itself, opponent, int(random.integers(2)))


def _twin_of(player: Player, random: np.random.Generator) -> Player:
    greed = 0.0 if player.pace == PATIENT else pick(GREEDS_OF_ITS_TWIN, random)
    teaches = abs(greed) < TOO_FAR_OFF
    return player._replace(pace=player.pace if teaches else PATIENT, greed=greed, teaches=teaches)
