"""The ways to put cards on the table in sequences, one meld at a time."""

from functools import lru_cache
from typing import NamedTuple

from games.rules import CANASTRA_LENGTH

from .bags import (
    JOKER,
    NO_CARD,
    TWO,
    Bag,
    cards_in,
    count,
    in_suit,
    less,
    lowest,
    places_of,
    ranks_of,
    single,
)
from .melds import GROUPS, Melds, with_stack
from .sequences import (
    DIRTY,
    FITS,
    FOREIGN_TWO,
    JOKER_PIECE,
    KIND,
    LENGTH,
    MOST_MELDS,
    NATURAL_RANKS,
    NATURALS,
    NEAR,
    REFUSED,
    ROOT,
    TAKES,
    TOUCHES,
    grown,
    main_slot,
    melds_in,
    shape_at,
    with_shape,
)

LOW_RANKS = 0b11101
"""The ace, 3, 4 and 5: beside them a 2 is wanted as a natural card."""


class Layout(NamedTuple):
    """A turn in progress."""

    hand: Bag
    melds: Melds
    step: int
    """A number for the last play, by which the search knows it when it comes up again."""


def run_on(shape: int, held: int, leap: bool) -> tuple[int, int]:
    """Add each held rank that touches, or with `leap` that fits: the shape and the ranks used."""
    used = 0
    while True:
        ranks = TOUCHES[shape] & held & ~used
        if leap and not ranks:
            ranks = FITS[shape] & held & ~used
        if not ranks:
            return shape, used
        shape, used = grown(shape, lowest(ranks)), used | ranks & -ranks


def with_ranks(shape: int, ranks: int) -> int:
    while ranks:
        shape, ranks = grown(shape, lowest(ranks)), ranks & ranks - 1
    return shape


def run_starts(held: int) -> int:
    """The places at which three held ranks in a row begin."""
    places = places_of(held)
    return places & places >> 1 & places >> 2


@lru_cache(maxsize=8192)
def lay_naturally(book: int, once: int, twice: int, stack: int) -> tuple[int, int, int]:
    """Lay all of one suit that needs no wild: the ranks left once and twice, and the melds."""
    melds, main = melds_in(stack), main_slot(stack)
    for turn in range(melds + 1 if once else 0):
        slot = turn - 1 if turn else main
        shape, used = run_on(shape_at(stack, slot), once, True)
        stack = with_shape(stack, slot, shape)
        once, twice = once & ~used | twice, twice & ~used
    while melds < MOST_MELDS and run_starts(once & NATURAL_RANKS[book]):
        three = ranks_of(7 << lowest(run_starts(once & NATURAL_RANKS[book])))
        shape, used = run_on(with_ranks(ROOT[book], three), once & ~three, False)
        stack, melds, used = with_shape(stack, melds, shape), melds + 1, used | three
        once, twice = once & ~used | twice, twice & ~used
    return once, twice, stack


@lru_cache(maxsize=8192)
def leftovers(book: int, once: int, twice: int, stack: int) -> tuple[int, int, int]:
    """Of the cards that `lay_naturally` left: the plain, those a wild could place, and the 2s."""
    plain = once & ~TWO & NATURAL_RANKS[book]
    places, near = places_of(plain), 0
    for slot in range(melds_in(stack)):
        if KIND[shape_at(stack, slot)] != DIRTY:
            near |= NEAR[shape_at(stack, slot)]
    near |= ranks_of(places & (places << 1 | places >> 1 | places << 2 | places >> 2))
    twos = count(once & TWO) + count(twice & TWO)
    return count(once) + count(twice) - twos, count(plain & near), twos


def spare_two(layout: Layout, suit: int) -> int:
    """Of the 2s of other suits than this, the one that its own suit would miss least."""
    best, least = NO_CARD, 99
    for other in range(4):
        held = in_suit(layout.hand.once, other)
        if other != suit and held & TWO:
            stack = layout.melds[other]
            down = ranks_of(NATURALS[shape_at(stack, main_slot(stack))])
            spare = (in_suit(layout.hand.twice, other) | down) & TWO
            missed = 0 if spare else 1 + count(held | down) + 2 * count((held | down) & LOW_RANKS)
            if missed < least:
                best, least = 13 * other + 1, missed
    return best


def _natural_steps(root: int, held: int, stack: int) -> list[tuple[int, int, int]]:
    """Each as the meld's slot, its new shape and the ranks used."""
    steps, melds = [], melds_in(stack)
    for slot in range(melds):
        shape = shape_at(stack, slot)
        longest, used = run_on(shape, held, False)
        if count(used) > 1:
            steps.append((slot, longest, used))
        for rank in cards_in(TAKES[shape] & held):
            steps.append((slot, grown(shape, rank), 1 << rank))
    starts = run_starts(held) if melds < MOST_MELDS else 0
    for low in cards_in(starts & ~(starts << 1 & starts >> 1)):
        three = ranks_of(7 << low)
        longest, used = run_on(with_ranks(root, three), held & ~three, False)
        if used and not starts << 1 >> low & 1:
            steps.append((melds, longest, three | used))
        steps.append((melds, with_ranks(root, three), three))
    return steps


def _wild_steps(
    root: int, held: int, stack: int, piece: int, new_melds: bool
) -> list[tuple[int, int, int]]:
    """Like `_natural_steps`, for those that also use the wild `piece`."""
    seeds, melds = [], melds_in(stack)
    for slot in range(melds):
        old = shape_at(stack, slot)
        shape = grown(old, piece)
        if shape != REFUSED and KIND[shape] > KIND[old]:
            for rank in cards_in(FITS[shape] & ~FITS[old] & held):
                seeds.append((slot, grown(shape, rank), 1 << rank))
            seeds.append((slot, shape, 0))
    if new_melds and melds < MOST_MELDS:
        places = places_of(held)
        for gap in range(1, 3):
            for low in cards_in(places & places >> gap & ~(places >> 3 - gap)):
                pair = ranks_of((1 | 1 << gap) << low)
                seeds.append((melds, with_ranks(grown(root, piece), pair), pair))
    steps = []
    for slot, shape, ranks in seeds:
        if shape != REFUSED:
            longest, used = run_on(shape, held & ~ranks, False) if ranks else (shape, 0)
            steps.append((slot, longest, ranks | used))
    return steps


def sequence_layouts(book: int, layout: Layout, suit: int, lavish: bool) -> list[Layout]:
    """One more meld of the suit laid or added to, natural plays first.

    Unless `lavish`, a wild that the meld could never shed is spent only to make a canastra.
    """
    layouts, stack = [], layout.melds[suit]
    own_two = 13 * suit + 1 if layout.hand.once & TWO << 13 * suit else NO_CARD
    joker = JOKER if layout.hand.jokers else NO_CARD
    foreign_two = spare_two(layout, suit) if lavish or joker == NO_CARD else NO_CARD
    wilds = (NO_CARD, own_two, foreign_two, joker)
    for index in range(4):
        if index and wilds[index] == NO_CARD:
            continue
        hand = less(layout.hand, single(wilds[index]))
        held = in_suit(hand.once, suit) & NATURAL_RANKS[book]
        sparing = not lavish and index > (1 if NATURAL_RANKS[book] & TWO else 0)
        if index:
            piece = (1, FOREIGN_TWO, JOKER_PIECE)[index - 1]
            steps = _wild_steps(ROOT[book], held, stack, piece, not sparing)
        else:
            steps = _natural_steps(ROOT[book], held, stack)
        for slot, shape, ranks in steps:
            if sparing and LENGTH[shape] < CANASTRA_LENGTH:
                continue
            melds = with_stack(layout.melds, suit, with_shape(stack, slot, shape))
            rest = less(hand, Bag(ranks << 13 * suit, 0, 0))
            layouts.append(Layout(rest, melds, GROUPS * shape + suit))
    return layouts
