"""Reading some cards as one meld: a sequence or, where the rules have them, a set."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from .cards import RANKS, SUITS, Card, Cards
from .ruleset import Rules
from .variants import OPEN

PLACES = RANKS + "A"
SHORTEST_MELD = 3
CANASTRA_LENGTH = 7
CANASTRA_KINDS = ("dirty", "semi_clean", "clean", "ace_to_king", "ace_to_ace")
"""Of all the games, the least first."""


@dataclass(frozen=True)
class Meld:
    cards: Cards
    """A sequence ascends, with the wild in the place it fills. A set's wild comes last."""
    wild: int | None
    """The index of the wild in `cards`."""
    suit: str
    """Empty for a set."""
    low: int
    """The index in `PLACES` of the first card."""
    rules: Rules = field(default=OPEN, repr=False, hash=False)

    @property
    def kind(self) -> Literal["sequence", "set"]:
        return "sequence" if self.suit else "set"

    @property
    def clean(self) -> bool:
        return self.wild is None

    @cached_property
    def canastra(self) -> str | None:
        """The kind of canastra this is: a key of `Rules.canastra_bonuses`."""
        length, kinds = len(self.cards), self.rules.canastra_bonuses
        if length < CANASTRA_LENGTH:
            return None
        if self.wild is None:
            long = {len(RANKS): "ace_to_king", len(PLACES): "ace_to_ace"}.get(length)
            return long if long in kinds else "clean"
        naturals_in_a_row = max(self.wild, length - 1 - self.wild)
        is_semi_clean = "semi_clean" in kinds and naturals_in_a_row >= CANASTRA_LENGTH
        return "semi_clean" if is_semi_clean else "dirty"

    @property
    def is_clean_canastra(self) -> bool:
        return self.wild is None and len(self.cards) >= CANASTRA_LENGTH

    @cached_property
    def bonus(self) -> int:
        return self.rules.canastra_bonuses[self.canastra] if self.canastra else 0

    @cached_property
    def points(self) -> int:
        """The cards' points, without the bonus."""
        return self.rules.points_of(self.cards)

    @property
    def gap(self) -> Card | None:
        """The card that a wild between two naturals stands for."""
        if self.wild is None or not 0 < self.wild < len(self.cards) - 1:
            return None
        return PLACES[self.low + self.wild] + self.suit


def find_meld(cards: Iterable[Card], rules: Rules = OPEN) -> Meld | None:
    """The best reading of the cards, in any order. `read_meld` also says why there is none."""
    return _best_reading(tuple(sorted(cards)), rules)


def find_longer(meld: Meld, cards: Cards) -> Meld | None:
    """The meld with these cards added, if it takes them."""
    longer = find_meld(meld.cards + cards, meld.rules)
    if longer and meld.rules.wild_stays and meld.gap and meld.gap not in cards:
        return longer if _wild_of(longer) in (None, _wild_of(meld)) else None
    return longer


def longest_sequence(rules: Rules) -> int:
    """Where the ranks do not fill every place, a wild may lie beside them all."""
    return min(len(PLACES), len(PLACES) - PLACES.index(rules.lowest_rank) + 1)


def _wild_of(meld: Meld) -> Card | None:
    return None if meld.wild is None else meld.cards[meld.wild]


@lru_cache(maxsize=16_384)
def _best_reading(cards: Cards, rules: Rules) -> Meld | None:
    # A position rebuilt from a view has unseen cards, which have no points.
    if not rules.points.keys() >= set(cards) or not rules.never_melded.isdisjoint(cards):
        return None
    if len(cards) < SHORTEST_MELD:
        return None
    return _sequence(cards, rules) or _set(cards, rules)


def _set(cards: Cards, rules: Rules) -> Meld | None:
    naturals = [card for card in cards if card not in rules.wilds]
    wilds = [card for card in cards if card in rules.wilds]
    ranks = {card[0] for card in naturals}
    if len(wilds) > 1 or len(ranks) > 1 or ranks.isdisjoint(rules.set_ranks):
        return None
    naturals.sort(key=lambda card: SUITS.index(card[1]))
    wild = len(naturals) if wilds else None
    return Meld((*naturals, *wilds), wild, "", PLACES.index(naturals[0][0]), rules)


def _sequence(cards: Cards, rules: Rules) -> Meld | None:
    suits = {card[1] for card in cards if card not in rules.wilds}
    if len(suits) != 1 or len(cards) > longest_sequence(rules):
        return None
    (suit,) = suits
    if not rules.ace_at_both_ends and cards.count("A" + suit) > 1:
        return None
    highest = len(PLACES) - len(cards)
    lows = range(min(PLACES.index(rules.lowest_rank), highest), highest + 1)
    readings = (_reading(cards, suit, low, rules) for low in lows)
    return min(filter(None, readings), key=_preference, default=None)


def _reading(cards: Cards, suit: str, low: int, rules: Rules) -> Meld | None:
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
        if spare[0] not in rules.wilds:
            return None
        row[hole] = spare[0]
    return Meld(tuple(row), hole, suit, low, rules)


def _preference(meld: Meld) -> tuple[bool, int, bool, bool]:
    """Clean first, then the best bonus, then a wild at the low end, then one at the high end."""
    return not meld.clean, -meld.bonus, meld.wild != 0, meld.wild != len(meld.cards) - 1
