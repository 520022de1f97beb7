"""Reading a set of cards as one sequence."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from .cards import JOKER, RANKS, Card, Cards, is_wild, points_of
from .refusals import IllegalMoveError, Reason

PLACES = RANKS + "A"
SHORTEST_MELD = 3
CANASTRA_LENGTH = 7

CANASTRA_BONUS = {"dirty": 100, "clean": 200, "ace_to_king": 500, "ace_to_ace": 1000}


@dataclass(frozen=True, slots=True)
class Meld:
    cards: Cards
    """Ascending, with the wild in the place it fills."""
    wild: int | None
    """The index of the wild in `cards`."""
    suit: str
    low: int
    """The index in `PLACES` of the first card."""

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
        return points_of(self.cards)


def read_meld(cards: Iterable[Card]) -> Meld:
    """The best reading of the cards, in any order, or the reason why there is none."""
    ordered = tuple(sorted(cards))
    meld = _best_reading(ordered)
    if meld is None:
        raise IllegalMoveError(_fault(ordered))
    return meld


def find_meld(cards: Iterable[Card]) -> Meld | None:
    """Like `read_meld`, for callers who do not need the reason."""
    return _best_reading(tuple(sorted(cards)))


@lru_cache(maxsize=16_384)
def _best_reading(cards: Cards) -> Meld | None:
    suits = {card[1] for card in cards if not is_wild(card)}
    if len(cards) < SHORTEST_MELD or len(suits) != 1:
        return None
    (suit,) = suits
    readings = (_reading(cards, suit, low) for low in range(len(PLACES) - len(cards) + 1))
    return min(filter(None, readings), key=_preference, default=None)


def _reading(cards: Cards, suit: str, low: int) -> Meld | None:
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
    return Meld(tuple(row), hole, suit, low)


def _preference(meld: Meld) -> tuple[bool, bool, bool]:
    """Clean first, then a wild at the low end, then one at the high end."""
    return not meld.clean, meld.wild != 0, meld.wild != len(meld.cards) - 1


def _fault(cards: Cards) -> Reason:
    """The first thing a teacher would point out about cards that are no sequence."""
    naturals = [card for card in cards if not is_wild(card)]
    wilds = len(cards) - len(naturals)
    if len(cards) < SHORTEST_MELD:
        return Reason.TOO_SHORT
    if len(cards) > len(PLACES):
        return Reason.TOO_LONG
    if len(naturals) > 1 and len({card[0] for card in naturals}) == 1:
        return Reason.SET_OF_A_RANK
    if len({card[1] for card in naturals}) > 1:
        return Reason.MIXED_SUITS
    if any(count > (2 if card[0] == "A" else 1) for card, count in Counter(naturals).items()):
        return Reason.REPEATED_CARD
    if wilds > 1 and _within_a_row(naturals, len(cards)):
        return Reason.TWO_WILDS
    if _turns_corner(cards):
        return Reason.TURNS_CORNER
    if wilds - _has_natural_two(cards) > 1:
        return Reason.TWO_WILDS
    if wilds and find_meld((*cards, JOKER)):
        return Reason.TWO_IN_TWO_PLACES
    if len(set(naturals)) < len(naturals):
        return Reason.REPEATED_CARD
    return Reason.GAP


def _within_a_row(naturals: list[Card], length: int) -> bool:
    """Whether enough wilds would make these a sequence of that length."""
    ranks = Counter(card[0] for card in naturals)
    return any(ranks <= Counter(PLACES[low : low + length]) for low in range(len(PLACES)))


def _has_natural_two(cards: Cards) -> bool:
    """Whether a 2 lies by the 3 or 4 of its suit, where a player does not take it for a wild."""
    return any(card[0] in "34" and f"2{card[1]}" in cards for card in cards)


def _turns_corner(cards: Cards) -> bool:
    """Whether the cards would be in a row if the 2 followed the high ace."""
    ranks = {card[0] for card in cards if card != JOKER}
    if "K" not in ranks or not ranks & {"2", "3"} or len(cards) > len(RANKS):
        return False
    suit = next(card[1] for card in cards if not is_wild(card))
    for low in range(len(RANKS) - len(cards) + 2, len(RANKS)):
        row = Counter(rank + suit for rank in (RANKS * 2)[low : low + len(cards)])
        spare = list((Counter(cards) - row).elements())
        if len(spare) <= 1 and all(map(is_wild, spare)):
            return True
    return False
