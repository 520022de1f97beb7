"""Easy: a beginner, who overlooks plays and sees only the top of the pile.

Its lapses are seeded from the scene, so the same view always gets the same move.
"""

import zlib
from functools import lru_cache, partial

from games.rules import CANASTRA_LENGTH

from .bags import JOKER, WILDS, in_suit, size_of, wilds_in
from .laying import Layout, run_starts
from .manners import CLEAR_GAIN
from .scene import Ending, Scene, after_taking, may_run_out
from .shapes import LENGTH, cards_fitting, longest_clean
from .thumb import Play, lay_greedily, least_wanted, neighbours, polite_ways_out, takes_politely

OVERLOOKS_A_SUIT = 0.25
OVERLOOKS_THE_PILE = 0.3
OVERLOOKS_A_WAY_OUT = 0.4
FEW_CARDS = 3
"""Wilds aside. With no more than these it looks for a way out, or else for more cards."""


def _chance(scene: Scene, matter: int) -> float:
    return zlib.crc32(repr((scene.hand, scene.stock, scene.ours, matter)).encode()) / 2**32


def _merit(scene: Scene, layout: Layout, play: Play) -> float:
    just_taken = scene.lone_card >= 0 and scene.lone_card // 13 == play.suit
    if _chance(scene, play.suit) < OVERLOOKS_A_SUIT and not just_taken and size_of(layout.hand) > 3:
        return 0
    if not play.spends_wild:
        return 10 + LENGTH[play.new]
    makes_canastra = LENGTH[play.old] < CANASTRA_LENGTH <= LENGTH[play.new]
    if makes_canastra or (not play.old and size_of(layout.hand) <= 7):
        return 1
    return wilds_in(layout.hand) > 2 and LENGTH[play.old] < longest_clean(layout.melds)


def _holds_few(scene: Scene) -> bool:
    return size_of(scene.hand) - wilds_in(scene.hand) <= FEW_CARDS


def _wanted(scene: Scene, layout: Layout, card: int) -> float:
    """It looks at its own cards only: what the other team needs never crosses its mind."""
    if card == scene.lone_card:
        return 10 * CLEAR_GAIN
    if 1 << card & (WILDS | cards_fitting(layout.melds)):
        return CLEAR_GAIN + (1 << card & WILDS > 0)
    beside, near = neighbours(card, layout.hand, layout.melds)
    return 2 * beside + near - 3 * (layout.hand.twice >> card & 1) + 2 * _chance(scene, 4 + card)


@lru_cache(maxsize=256)
def plan(scene: Scene) -> Ending:
    sees_far = _holds_few(scene) and _chance(scene, -2) >= OVERLOOKS_A_WAY_OUT
    if sees_far and (ways_out := polite_ways_out(scene)):
        return ways_out[0]
    layout = lay_greedily(scene, partial(_merit, scene))
    return least_wanted(layout, partial(_wanted, scene, layout))


def wants_pile(scene: Scene, top_card: int) -> bool:
    """If it notices: when the top card is wild or can be laid, or its own hand leads nowhere."""
    if _chance(scene, -1) < OVERLOOKS_THE_PILE:
        return False
    suit, held = top_card // 13, scene.hand.once
    begins_run = top_card != JOKER and run_starts(
        in_suit(held | 1 << top_card, suit)
    ) != run_starts(in_suit(held, suit))
    stuck = _holds_few(scene) and size_of(scene.pile) > 2 and not may_run_out(scene, scene.ours)
    if not (stuck or begins_run or 1 << top_card & (WILDS | cards_fitting(scene.ours))):
        return False
    return takes_politely(scene, plan(after_taking(scene)))
