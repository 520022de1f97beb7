"""Reading some cards as one meld: a sequence or, where the rules have them, a set."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from .cards import POINTS, RANKS, SUITS, Card, Cards, is_wild, points_of
from .variants import OPEN, Rules

PLACES = RANKS + "A"
SHORTEST_MELD = 3
CANASTRA_LENGTH = 7

CANASTRA_BONUS = {"dirty": 100, "clean": 200, "ace_to_king": 500, "ace_to_ace": 1000}


@dataclass(frozen=True, slots=True)
class Meld:
    cards: Cards
    """A sequence ascends, with the wild in the place it fills. A set's wild comes last."""
    wild: int | None
    """The index of the wild in `cards`."""
    suit: str
    """Empty for a set."""
    low: int
    """The index in `PLACES` of the first card."""
    joker_points: int = OPEN.joker_points

    @property
    def kind(self) -> Literal["sequence", "set"]:
        return "sequence" if self.suit else "set"

    @property
    def clean(self) -> bool:
        return self.wild is None

    @property
    def canastra(self) -> str | None:
        """The kind of canastra this is: a key of `CANASTRA_BONUS`."""
        length = len(self.cards)
        if length < CANASTRA_LENGTH:
            return None
        if not self.clean:
            return "dirty"
        return {len(RANKS): "ace_to_king", len(PLACES): "ace_to_ace"}.get(length, "clean")

    @property
    def is_clean_canastra(self) -> bool:
        return self.wild is None and len(self.cards) >= CANASTRA_LENGTH

    @property
    def bonus(self) -> int:
        kind = self.canastra
        return CANASTRA_BONUS[kind] if kind else 0

    @property
    def points(self) -> int:
        """The cards' points, without the bonus."""
        return points_of(self.cards, self.joker_points)


def find_meld(cards: Iterable[Card], rules: Rules = OPEN) -> Meld | None:
    """The best reading of the cards, in any order. `read_meld` also says why there is none."""
    return _best_reading(tuple(sorted(cards)), rules.sets, rules.joker_points)


@lru_cache(maxsize=16_384)
def _best_reading(cards: Cards, sets: bool, joker_points: int) -> Meld | None:
    if not POINTS.keys() >= set(cards):  # A position rebuilt from a view has unseen cards.
        return None
    return _sequence(cards, joker_points) or (_set(cards, joker_points) if sets else None)


def _set(cards: Cards, joker_points: int) -> Meld | None:
    naturals = sorted(
        (card for card in cards if not is_wild(card)), key=lambda c: SUITS.index(c[1])
    )
    wilds = list(filter(is_wild, cards))
    if len(cards) < SHORTEST_MELD or len(wilds) > 1 or len({card[0] for card in naturals}) > 1:
        return None
    wild = len(naturals) if wilds else None
    return Meld((*naturals, *wilds), wild, "", PLACES.index(naturals[0][0]), joker_points)


def _sequence(cards: Cards, joker_points: int) -> Meld | None:
    suits = {card[1] for card in cards if not is_wild(card)}
    if len(cards) < SHORTEST_MELD or len(suits) != 1:
        return None
    (suit,) = suits
    lows = range(len(PLACES) - len(cards) + 1)
    readings = (_reading(cards, suit, low, joker_points) for low in lows)
    return min(filter(None, readings), key=_preference, default=None)


def _reading(cards: Cards, suit: str, low: int, joker_points: int) -> Meld | None:
    row = [rank + suit for rank in PLACES[low : low + len(cards)]]
    spare = list(cards)
    hole = None
    for index, card in enumerate(row):
        if card in spare:
            spare.remove(card)
        elif hole is None:
            hole = index
        else:
            return None
    if hole is not None:
        if not is_wild(spare[0]):
            return None
        row[hole] = spare[0]
    return Meld(tuple(row), hole, suit, low, joker_points)


def _preference(meld: Meld) -> tuple[bool, bool, bool]:
    """Clean first, then a wild at the low end, then one at the high end."""
    return not meld.clean, meld.wild != 0, meld.wild != len(meld.cards) - 1
