"""One suit of an afterstate. A play in it leaves the other three descriptions as they were."""

from functools import lru_cache
from typing import TypeAlias

from ..bags import ALL_RANKS, NIBBLES, Bag, count, in_suit, places_of, ranks_of
from ..laying import lay_naturally, leftovers
from ..scene import Scene
from ..sequences import (
    DIRTY,
    FITS,
    KIND,
    LENGTH,
    NATURAL_RANKS,
    NATURALS,
    NEAR,
    main_slot,
    melds_in,
    shape_at,
    stack_points,
)
from .shared import MOMENT_SLOTS, Tally, first_rows, moment_of

RANK_SLOTS, RANK_CATEGORIES = 26, 45
_OUTLOOK = [45, 45, 45, 56, 32, 45, 36, 35]
SUIT_SLOTS = (
    [RANK_CATEGORIES] * RANK_SLOTS + _OUTLOOK * 2 + [32, 16, 36, 36, 45, 16, 32] + MOMENT_SLOTS
)
"""How many categories each slot has."""
_FIRST_ROWS = first_rows(SUIT_SLOTS)

Eight: TypeAlias = tuple[int, int, int, int, int, int, int, int]


def _graded(masks: Eight) -> int:
    """A hexadecimal digit for each rank: the first mask that has it, counting from 1."""
    grades, left = 0, ALL_RANKS
    for index in range(8):
        grades += (index + 1) * NIBBLES[masks[index] & left]
        left &= ~masks[index]
    return grades


@lru_cache(maxsize=4096)
def _zones(stack: int) -> tuple[int, int]:
    """Each rank graded by where it stands to the melds; and the ranks that fit them."""
    fits = down = near = 0
    for slot in range(melds_in(stack)):
        shape = shape_at(stack, slot)
        fits, down, near = fits | FITS[shape], down | NATURALS[shape], near | NEAR[shape]
    main = ranks_of(NATURALS[shape_at(stack, main_slot(stack))])
    return _graded((fits, main, near, ranks_of(down), 0, 0, 0, 0)), fits


def _main_meld(stack: int) -> int:
    shape = shape_at(stack, main_slot(stack))
    return 15 * KIND[shape] + LENGTH[shape]


@lru_cache(maxsize=8192)
def _outlook(stack: int, laid: int, held: int, live: int, plenty: int, blocked: int) -> Eight:
    """A team's hopes in a suit, with melds `stack` now and `laid` once it lays what it can.

    It has the ranks `held` besides. `live` ranks may still turn up, those in `plenty` easily, and
    `blocked` ones only if the other team lets them go.
    """
    second = 0
    for slot in range(melds_in(laid)):
        if slot != main_slot(laid) and LENGTH[shape_at(laid, slot)] > LENGTH[second]:
            second = shape_at(laid, slot)
    main = shape_at(laid, main_slot(laid))
    down = 0 if KIND[main] == DIRTY else NATURALS[main]
    missing = ALL_RANKS & ~(ranks_of(down) | held)
    gaps = count(missing)
    obstacle = 3 if missing & ~live & ~blocked else min(2, count(missing & ~live))
    aces = min(2, count(down & (1 | 1 << 13)) + (held & 1))

    nearest, wanted = 4 * 8, ~(down | places_of(held))
    for low in range(8):
        window = ranks_of(127 << low & wanted)
        if not window & ~live:
            nearest = min(nearest, 4 * count(window) + min(3, count(window & ~plenty)))
    outs = min(4, count(FITS[main] & live) + count(FITS[main] & plenty))
    return (
        _main_meld(stack),
        _main_meld(laid),
        15 * KIND[second] + LENGTH[second],
        4 * gaps + obstacle,
        4 * min(gaps, 7) + min(3, count(missing & ~plenty)),
        9 * min(gaps, 4) + 3 * aces + (live & 1) + (plenty & 1),
        nearest,
        5 * min(6, max(0, LENGTH[main] - 2)) + outs,
    )


def _with_pile(book: int, once: int, twice: int, laid: int, pile: int) -> tuple[int, int]:
    """How many more cards a hand could lay with these ranks from the pile, and the melds then."""
    if not pile:
        return 0, laid
    twice |= once & pile
    left, left_twice, melds = lay_naturally(book, once | pile, twice, laid)
    return count(once | pile) + count(twice) - count(left) - count(left_twice), melds


def _describe_ranks(zones: int, sources: int, first_row: int, rows: list[int]) -> None:
    """For each rank, where it stands to a team's melds and where the team could get it."""
    for row in range(first_row, first_row + 13 * RANK_CATEGORIES, RANK_CATEGORIES):
        rows.append(row + 9 * (zones & 15) + (sources & 15))
        zones, sources = zones >> 4, sources >> 4


def describe_suit(
    scene: Scene, suit: int, hand: Bag, stack: int, pile: Bag, rows: list[int]
) -> Tally:
    """Append the rows for one suit, given the hand, our melds and the pile after the turn."""
    once, twice = in_suit(hand.once, suit), in_suit(hand.twice, suit)
    book = scene.rules.values.book
    natural = NATURAL_RANKS[book]
    unseen = in_suit(scene.unseen.once, suit) & natural
    unseen_twice = in_suit(scene.unseen.twice, suit) & natural
    follower = in_suit(scene.follower.known.once, suit)
    leader = in_suit(scene.leader.known.once, suit) & natural
    partner = in_suit(scene.partner.known.once, suit) & natural
    piled = in_suit(pile.once, suit) & natural
    spurned = in_suit(scene.follower.spurned, suit) & natural
    their_stack, opponents, fresh = scene.theirs[suit], follower | leader, piled & ~spurned

    (our_zones, our_fits), (their_zones, their_fits) = _zones(stack), _zones(their_stack)
    our_sources = _graded(
        (twice, once & (unseen | piled), once, partner, piled, unseen_twice, unseen, opponents)
    )
    their_sources = _graded(
        (follower, fresh, piled, leader, unseen_twice, unseen & once, unseen, once | partner)
    )
    _describe_ranks(our_zones, our_sources, 0, rows)
    _describe_ranks(their_zones, their_sources, 13 * RANK_CATEGORIES, rows)

    left, left_twice, laid = lay_naturally(book, once, twice, stack)
    their_left, their_left_twice, their_laid = lay_naturally(
        book, follower, in_suit(scene.follower.known.twice, suit), their_stack
    )
    loose, mendable, twos = leftovers(book, left, left_twice, laid)
    their_loose = leftovers(book, their_left, their_left_twice, their_laid)[0]
    our_gain = _with_pile(book, left, left_twice, laid, piled)[0]
    their_gain, their_best = _with_pile(book, their_left, their_left_twice, their_laid, piled)

    our_held, their_held = left & natural | partner, their_left & natural | leader | piled
    ours = _outlook(stack, laid, our_held, unseen | piled, unseen_twice | piled, opponents)
    theirs = _outlook(their_stack, their_laid, their_held, unseen, unseen_twice, once | partner)
    beside_spurned = spurned << 1 | spurned >> 1
    others = (
        4 * min(7, loose) + min(3, mendable),
        4 * min(3, count(once & their_fits)) + min(3, count(partner & our_fits)),
        6 * min(5, count(piled)) + min(5, our_gain),
        6 * min(5, count(piled & ~opponents)) + min(5, their_gain),
        _main_meld(their_best),
        4 * min(3, count(fresh & beside_spurned)) + min(3, count(fresh & ~beside_spurned)),
        4 * min(7, their_loose) + min(3, count(spurned) // 2),
    )
    for slot, category in enumerate(ours + theirs + others + moment_of(scene)):
        rows.append(_FIRST_ROWS[RANK_SLOTS + slot] + category)
    our_points = stack_points(laid, scene.rules.values)[0]
    their_points = stack_points(their_laid, scene.rules.values)[0]
    return Tally(our_points, their_points, loose, mendable, twos, their_loose)
