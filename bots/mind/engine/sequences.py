"""Every possible sequence, whatever its suit, as a number, its *shape*, with tables of facts.

The tables are read off `games.rules`, so the engine has no meld rules of its own. A *piece* is
what a card is to a meld: a rank of its suit, another suit's 2, or a joker. Each book has shapes of
its own. A new meld grows from its book's *root*, which has no cards, a piece at a time.

A team's sequences in one suit are packed into one integer, a *stack*, in the order laid.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import combinations, product
from operator import or_
from typing import TypeAlias

from games import rules
from games.rules.melds import find_longer

from .bags import NAMES, TWO, ranks_of
from .books import BOOKS
from .values import Values

FOREIGN_TWO, JOKER_PIECE, PIECES = 13, 14, 15
REFUSED = -1
CLEAN, CLEANABLE, DIRTY = range(3)
"""A cleanable meld's wild is the 2 of its own suit, which may yet slide home."""

SLOT_BITS = 12
SLOT = (1 << SLOT_BITS) - 1
MOST_MELDS = 5
"""Hard lays no more in one suit, so that a stack fits a machine word."""

Pieces: TypeAlias = tuple[int, ...]

_AS_SPADES = [*NAMES[:13], "2H", rules.JOKER]


def _rows() -> Iterator[list[int]]:
    """The pieces of all that is a sequence in some game."""
    for low, high in combinations(range(len(rules.PLACES) + 1), 2):
        row = [place % 13 for place in range(low, high)]
        if len(row) >= 3:
            yield row
            for hole, wild in product(range(len(row)), (1, FOREIGN_TWO, JOKER_PIECE)):
                yield [*row[:hole], wild, *row[hole + 1 :]]


def _shapes() -> Iterator[tuple[tuple[int, Pieces], rules.Meld | None]]:
    rows = {tuple(sorted(row)) for row in _rows()}
    for (book, game), pieces in product(enumerate(BOOKS), rows):
        if meld := rules.find_meld((_AS_SPADES[piece] for piece in pieces), game):
            yield (book, pieces), meld
            for size in range(3 if len(pieces) == 3 else 0):
                yield from (((book, start), None) for start in combinations(pieces, size))


_MELD_OF = dict(_shapes())
SHAPE_OF = {key: shape for shape, key in enumerate(sorted(_MELD_OF))}
"""By book and pieces. Shape 0, the first book's root, also stands for no meld."""
PIECES_OF = [pieces for _, pieces in SHAPE_OF]
_MELDS = [_MELD_OF[key] for key in SHAPE_OF]
ROOT = [SHAPE_OF[book, ()] for book in range(len(BOOKS))]


def _natural_places(meld: rules.Meld | None) -> int:
    if meld is None:
        return 0
    return sum(1 << meld.low + index for index in range(len(meld.cards)) if index != meld.wild)


NATURALS = [_natural_places(meld) for meld in _MELDS]
NATURAL_RANKS = [
    ranks_of(reduce(or_, (NATURALS[shape] for key, shape in SHAPE_OF.items() if key[0] == book)))
    for book in range(len(BOOKS))
]
"""By book: the ranks that have a place in a sequence."""


def _kind(book: int, meld: rules.Meld | None) -> int:
    if meld is None or meld.wild is None:
        return CLEAN
    has_one_own_two = meld.cards[meld.wild] == "2S" and meld.cards.count("2S") == 1
    return CLEANABLE if has_one_own_two and NATURAL_RANKS[book] & TWO else DIRTY


def _with_piece(book: int, pieces: Pieces, piece: int) -> int:
    longer = SHAPE_OF.get((book, tuple(sorted((*pieces, piece)))), REFUSED)
    meld = _MELD_OF[book, pieces]
    # The cards may make a meld, and yet not be allowed to displace this one's wild.
    if longer != REFUSED and meld and meld.gap and not find_longer(meld, (_AS_SPADES[piece],)):
        return REFUSED
    return longer


GROWN = [_with_piece(book, pieces, piece) for book, pieces in SHAPE_OF for piece in range(PIECES)]
LENGTH = [len(pieces) for pieces in PIECES_OF]
KIND = [_kind(book, _MELD_OF[book, pieces]) for book, pieces in SHAPE_OF]
BONUS = [meld.bonus if meld else 0 for meld in _MELDS]
JOKERS = [pieces.count(JOKER_PIECE) for pieces in PIECES_OF]
POINTS = [
    meld.points - jokers * meld.rules.joker_points if meld else 0
    for meld, jokers in zip(_MELDS, JOKERS, strict=True)
]
"""Of the cards other than jokers, whose points depend on the house."""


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


def near_ranks(stack: int) -> int:
    """Those that are one card short of fitting one of these melds."""
    ranks = 0
    for slot in range(melds_in(stack)):
        ranks |= NEAR[shape_at(stack, slot)]
    return ranks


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
def stack_points(stack: int, values: Values) -> tuple[int, int]:
    """The points of these sequences with their bonuses, and the bonuses alone."""
    points = bonus = 0
    while stack:
        shape, stack = stack & SLOT, stack >> SLOT_BITS
        points += POINTS[shape] + values.joker * JOKERS[shape]
        bonus += min(BONUS[shape], values.top_bonus)
    return points + bonus, bonus
