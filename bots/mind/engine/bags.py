"""Cards as bits. A card is `13 * suit + rank`, the ace being rank 0; the joker is 52."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games import rules

NAMES = [rank + suit for suit in rules.SUITS for rank in rules.RANKS] + [rules.JOKER]
NUMBERS = {name: card for card, name in enumerate(NAMES)}
JOKER = 52
NO_CARD = -1

ALL_RANKS = (1 << 13) - 1
TWO = 1 << 1
EACH_SUIT = 1 | 1 << 13 | 1 << 26 | 1 << 39
"""Times a mask of ranks, it gives those ranks in all four suits."""
TWOS = TWO * EACH_SUIT
WILDS = TWOS | 1 << JOKER

NIBBLES = [int(f"{ranks:b}", 16) for ranks in range(ALL_RANKS + 1)]
"""Each rank's bit moved to a hexadecimal digit of its own."""

count = int.bit_count


class Bag(NamedTuple):
    """Some cards: those it has at least once, those it has twice, and its jokers."""

    once: int
    twice: int
    jokers: int


EMPTY = Bag(0, 0, 0)


def whole_deck(jokers: int) -> Bag:
    return Bag(ALL_RANKS * EACH_SUIT, ALL_RANKS * EACH_SUIT, jokers)


def lowest(mask: int) -> int:
    return count((mask & -mask) - 1)


def in_suit(mask: int, suit: int) -> int:
    return mask >> 13 * suit & ALL_RANKS


def places_of(ranks: int) -> int:
    """Ranks as the fourteen places of a sequence, with the ace at both ends."""
    return ranks | (ranks & 1) << 13


def ranks_of(places: int) -> int:
    return places & ALL_RANKS | places >> 13 & 1


def single(card: int) -> Bag:
    if card < 0:
        return EMPTY
    return Bag(0, 0, 1) if card == JOKER else Bag(1 << card, 0, 0)


def joined(bag: Bag, more: Bag) -> Bag:
    twice = bag.twice | more.twice | bag.once & more.once
    return Bag(bag.once | more.once, twice, bag.jokers + more.jokers)


def less(bag: Bag, gone: Bag) -> Bag:
    """`bag` without the cards of `gone`, as far as it has them."""
    once = bag.once & ~gone.once | bag.twice & ~gone.twice
    return Bag(once, bag.twice & ~gone.once, max(0, bag.jokers - gone.jokers))


def distinct(bag: Bag) -> int:
    """A mask of the bag's cards, the joker included."""
    return bag.once | min(bag.jokers, 1) << JOKER


def size_of(bag: Bag) -> int:
    return count(bag.once) + count(bag.twice) + bag.jokers


def count_in(bag: Bag, mask: int) -> int:
    """How many of the bag's cards, jokers aside, are in the mask."""
    return count(bag.once & mask) + count(bag.twice & mask)


def wilds_in(bag: Bag) -> int:
    return count_in(bag, TWOS) + bag.jokers


def only(bag: Bag, mask: int) -> Bag:
    return Bag(bag.once & mask, bag.twice & mask, 0)


def of_rank(bag: Bag, rank: int) -> Bag:
    return only(bag, EACH_SUIT << rank)


@lru_cache(maxsize=1024)
def by_rank(bag: Bag) -> int:
    """How many cards it has of each rank, a hexadecimal digit for each."""
    digits = 0
    for suit in range(4):
        digits += NIBBLES[in_suit(bag.once, suit)] + NIBBLES[in_suit(bag.twice, suit)]
    return digits


def bag_of(names: Iterable[str]) -> Bag:
    once = twice = jokers = 0
    for name in names:
        if name == rules.JOKER:
            jokers += 1
        else:
            bit = 1 << NUMBERS[name]
            once, twice = once | bit, twice | once & bit
    return Bag(once, twice, jokers)


def names_in(bag: Bag) -> list[str]:
    cards = cards_in(bag.once) + cards_in(bag.twice) + [JOKER] * bag.jokers
    return [NAMES[card] for card in sorted(cards)]


def cards_in(mask: int) -> list[int]:
    cards = []
    while mask:
        cards.append(lowest(mask))
        mask &= mask - 1
    return cards
