"""Cards as bits. A card is `13 * suit + rank`, the ace being rank 0; the joker is 52."""

from typing import NamedTuple

from games import rules

NAMES = [rank + suit for suit in rules.SUITS for rank in rules.RANKS] + [rules.JOKER]
NUMBERS = {name: card for card, name in enumerate(NAMES)}
JOKER = 52
NO_CARD = -1

ALL_RANKS = (1 << 13) - 1
TWO = 1 << 1
_EACH_SUIT = 1 | 1 << 13 | 1 << 26 | 1 << 39
ACES = _EACH_SUIT
TWOS = TWO * _EACH_SUIT
THREE_TO_SEVEN = 0b1111100 * _EACH_SUIT
WILDS = TWOS | 1 << JOKER

count = int.bit_count


class Bag(NamedTuple):
    """Some cards: those it has at least once, those it has twice, and its jokers."""

    once: int
    twice: int
    jokers: int


EMPTY = Bag(0, 0, 0)
FULL_DECK = Bag(ALL_RANKS * _EACH_SUIT, ALL_RANKS * _EACH_SUIT, 4)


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


def among(bag: Bag, mask: int) -> int:
    """How many of the bag's cards, jokers aside, are in the mask."""
    return count(bag.once & mask) + count(bag.twice & mask)


def wilds_in(bag: Bag) -> int:
    return among(bag, TWOS) + bag.jokers


def points_in(bag: Bag) -> int:
    return 10 * size_of(bag) + 40 * bag.jokers + 5 * (among(bag, ACES) - among(bag, THREE_TO_SEVEN))


def bag_of(names: list[str]) -> Bag:
    once = twice = 0
    for name in names:
        if name != rules.JOKER:
            bit = 1 << NUMBERS[name]
            once, twice = once | bit, twice | once & bit
    return Bag(once, twice, names.count(rules.JOKER))


def cards_in(mask: int) -> list[int]:
    cards = []
    while mask:
        cards.append(lowest(mask))
        mask &= mask - 1
    return cards
