"""Every possible sequence, whatever its suit, as a number, its *shape*, with tables of facts.

The tables are read off `games.rules`, so the engine has no meld rules of its own. A *piece* is
what a card is to a meld: a rank of its suit, another suit's 2, or a joker. Shape 0 has no cards,
and shapes of one or two pieces are the stepping stones to a new meld.

A team's sequences in one suit are packed into one integer, a *stack*, in the order laid.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from games import rules

from .bags import NAMES, ranks_of

FOREIGN_TWO, JOKER_PIECE, PIECES = 13, 14, 15
REFUSED = -1
CLEAN, CLEANABLE, DIRTY = range(3)
"""A cleanable meld's wild is the 2 of its own suit, which may yet slide home."""

SLOT_BITS = 11
SLOT = (1 << SLOT_BITS) - 1
MOST_MELDS = 5
"""Hard lays no more in one suit, so that a stack fits a machine word."""

Pieces: TypeAlias = tuple[int, ...]

_AS_SPADES = [*NAMES[:13], "2H", rules.JOKER]


def _all_pieces() -> Iterator[Pieces]:
    for low, high in combinations(range(len(rules.PLACES) + 1), 2):
        row = [place % 13 for place in range(low, high)]
        if len(row) < 3:
            continue
        wild_rows = [
            [*row[:hole], wild, *row[hole + 1 :]]
            for hole in range(len(row))
            for wild in (1, FOREIGN_TWO, JOKER_PIECE)
        ]
        for pieces in map(sorted, (row, *wild_rows)):
            for size in range(4) if len(row) == 3 else (len(row),):
                yield from combinations(pieces, size)


PIECES_OF = sorted(set(_all_pieces()))
SHAPE_OF = {pieces: shape for shape, pieces in enumerate(PIECES_OF)}
_MELDS = [
    rules.find_meld((_AS_SPADES[piece] for piece in pieces), rules.OPEN) for pieces in PIECES_OF
]


def _kind(meld: rules.Meld | None) -> int:
    if meld is None or meld.wild is None:
        return CLEAN
    return CLEANABLE if meld.cards[meld.wild] == "2S" and meld.cards.count("2S") == 1 else DIRTY


def _natural_places(meld: rules.Meld | None) -> int:
    if meld is None:
        return 0
    return sum(1 << meld.low + index for index in range(len(meld.cards)) if index != meld.wild)


GROWN = [
    SHAPE_OF.get(tuple(sorted((*pieces, piece))), REFUSED)
    for pieces in PIECES_OF
    for piece in range(PIECES)
]
LENGTH = [len(pieces) for pieces in PIECES_OF]
KIND = [_kind(meld) for meld in _MELDS]
BONUS = [meld.bonus if meld else 0 for meld in _MELDS]
JOKERS = [pieces.count(JOKER_PIECE) for pieces in PIECES_OF]
POINTS = [
    rules.OPEN.points_of(card for card in meld.cards if card != rules.JOKER) if meld else 0
    for meld in _MELDS
]
"""Of the cards other than jokers, whose points depend on the house."""
NATURALS = [_natural_places(meld) for meld in _MELDS]


def grown(shape: int, piece: int) -> int:
    return REFUSED if shape == REFUSED else GROWN[shape * PIECES + piece]


def _ranks_taken(shape: int, *, harmless: bool) -> int:
    return sum(
        1 << rank
        for rank in range(13)
        if _MELDS[shape]
        and (longer := grown(shape, rank)) != REFUSED
        and (KIND[longer] <= KIND[shape] or (not harmless and rank != 1))
    )


def _ranks_away(places: int, distance: int) -> int:
    return ranks_of((places << distance | places >> distance) & ~places)


TAKES = [_ranks_taken(shape, harmless=False) for shape in range(len(PIECES_OF))]
"""The ranks that can be added singly, a 2 only as a natural card."""
FITS = [_ranks_taken(shape, harmless=True) for shape in range(len(PIECES_OF))]
"""Those that leave the meld as clean as it was."""
TOUCHES = [fits & _ranks_away(places, 1) for fits, places in zip(FITS, NATURALS, strict=True)]
"""Those that lie next to one of its natural cards."""
NEAR = [_ranks_away(places, 2) & ~fits for fits, places in zip(FITS, NATURALS, strict=True)]
"""The ranks that are one card short of fitting."""


def shape_at(stack: int, slot: int) -> int:
    return stack >> SLOT_BITS * slot & SLOT


def with_shape(stack: int, slot: int, shape: int) -> int:
    return stack & ~(SLOT << SLOT_BITS * slot) | shape << SLOT_BITS * slot


def melds_in(stack: int) -> int:
    melds = 0
    while stack:
        melds, stack = melds + 1, stack >> SLOT_BITS
    return melds


@lru_cache(maxsize=4096)
def main_slot(stack: int) -> int:
    """The meld with the best hope of a big clean canastra."""
    best, best_hope = 0, 0
    for slot in range(melds_in(stack)):
        shape = shape_at(stack, slot)
        hope = 2 * LENGTH[shape] - KIND[shape] + 30 * (KIND[shape] != DIRTY)
        if hope > best_hope:
            best, best_hope = slot, hope
    return best


@lru_cache(maxsize=4096)
def stack_points(stack: int, joker_points: int) -> tuple[int, int]:
    """The points of these sequences with their bonuses, and the bonuses alone."""
    points = bonus = 0
    while stack:
        shape, stack = stack & SLOT, stack >> SLOT_BITS
        points, bonus = points + POINTS[shape] + joker_points * JOKERS[shape], bonus + BONUS[shape]
    return points + bonus, bonus
