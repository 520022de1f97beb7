"""An afterstate as the network sees it: one category in each of a fixed list of slots.

The four suits are described alike, so they share an encoder, and a play in one suit leaves the
other three descriptions as they were.
"""

from collections.abc import MutableSequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from games.rules import HAND_SIZE

from .bags import (
    ALL_RANKS,
    NO_CARD,
    Bag,
    count,
    in_suit,
    places_of,
    points_in,
    ranks_of,
    size_of,
    wilds_in,
)
from .laying import deadwood, lay_naturally, leftovers
from .scene import WILL_DRAW, Ending, Other, Scene, cards_to_draw, kept, pile_after, runs_out
from .shapes import (
    DIRTY,
    FITS,
    KIND,
    LENGTH,
    NATURALS,
    NEAR,
    longest_clean,
    main_slot,
    melds_in,
    shape_at,
    worth_of,
)

RANK_SLOTS, RANK_CATEGORIES = 26, 45
_OUTLOOK = [45, 45, 45, 56, 32, 45, 36, 35]
SUIT_SLOTS = (
    [RANK_CATEGORIES] * RANK_SLOTS + _OUTLOOK * 2 + [32, 16, 36, 36, 45, 16, 32, 30, 16, 40]
)
TABLE_SLOTS = [8, 72, 12, 32, 72, 72, 72, 40, 12, 15, 21, 13, 72, 72, 72, 16, 72, 72, 32, 48, 34]
"""How many categories each slot has."""
SUIT_OFFSETS = list(accumulate(SUIT_SLOTS[:-1], initial=0))
TABLE_OFFSETS = list(accumulate(TABLE_SLOTS[:-1], initial=0))

NIBBLES = [int(f"{ranks:b}", 16) for ranks in range(ALL_RANKS + 1)]
"""Each rank's bit moved to a hexadecimal digit of its own."""

Slots: TypeAlias = MutableSequence[int]
Eight: TypeAlias = tuple[int, int, int, int, int, int, int, int]


class Tally(NamedTuple):
    """Figures of one suit that add up over the four."""

    our_points: int
    """On the table, once all that needs no wild is laid. The network predicts the rest."""
    their_points: int
    loose: int
    mendable: int
    twos: int
    their_loose: int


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


def _with_pile(once: int, twice: int, laid: int, pile: int) -> tuple[int, int]:
    """How many more cards a hand could lay with these ranks from the pile, and the melds then."""
    if not pile:
        return 0, laid
    twice |= once & pile
    left, left_twice, melds = lay_naturally(once | pile, twice, laid)
    return count(once | pile) + count(twice) - count(left) - count(left_twice), melds


def _bucket(size: int) -> int:
    """Exact up to 12, then coarser, up to 23."""
    return size if size < 12 else min(23, 6 + size // 2)


def describe_suit(scene: Scene, suit: int, hand: Bag, stack: int, pile: Bag, slots: Slots) -> Tally:
    """Fill in `slots` for one suit, given the hand, our melds and the pile after the turn."""
    once, twice = in_suit(hand.once, suit), in_suit(hand.twice, suit)
    unseen, unseen_twice = in_suit(scene.unseen.once, suit), in_suit(scene.unseen.twice, suit)
    follower = in_suit(scene.follower.known.once, suit)
    leader = in_suit(scene.leader.known.once, suit)
    partner = in_suit(scene.partner.known.once, suit)
    piled, spurned = in_suit(pile.once, suit), in_suit(scene.follower.spurned, suit)
    their_stack, opponents, fresh = scene.theirs[suit], follower | leader, piled & ~spurned

    (our_zones, our_fits), (their_zones, their_fits) = _zones(stack), _zones(their_stack)
    our_sources = _graded(
        (twice, once & (unseen | piled), once, partner, piled, unseen_twice, unseen, opponents)
    )
    their_sources = _graded(
        (follower, fresh, piled, leader, unseen_twice, unseen & once, unseen, once | partner)
    )
    for rank in range(13):
        shift = 4 * rank
        slots[rank] = 9 * (our_zones >> shift & 15) + (our_sources >> shift & 15)
        slots[13 + rank] = 9 * (their_zones >> shift & 15) + (their_sources >> shift & 15)

    left, left_twice, laid = lay_naturally(once, twice, stack)
    their_left, their_left_twice, their_laid = lay_naturally(
        follower, in_suit(scene.follower.known.twice, suit), their_stack
    )
    loose, mendable, twos = leftovers(left, left_twice, laid)
    their_loose = leftovers(their_left, their_left_twice, their_laid)[0]
    our_gain = _with_pile(left, left_twice, laid, piled)[0]
    their_gain, their_best = _with_pile(their_left, their_left_twice, their_laid, piled)

    ours = _outlook(stack, laid, left | partner, unseen | piled, unseen_twice | piled, opponents)
    their_held = their_left | leader | piled
    theirs = _outlook(their_stack, their_laid, their_held, unseen, unseen_twice, once | partner)
    beside_spurned = spurned << 1 | spurned >> 1
    four, to_draw = int(scene.seats == 4), cards_to_draw(scene)
    race = 2 * scene.we_took_morto + scene.they_took_morto
    others = (
        4 * min(7, loose) + min(3, mendable),
        4 * min(3, count(once & their_fits)) + min(3, count(partner & our_fits)),
        6 * min(5, count(piled)) + min(5, our_gain),
        6 * min(5, count(piled & ~opponents)) + min(5, their_gain),
        _main_meld(their_best),
        4 * min(3, count(fresh & beside_spurned)) + min(3, count(fresh & ~beside_spurned)),
        4 * min(7, their_loose) + min(3, count(spurned) // 2),
        15 * four + min(14, to_draw // 2 if to_draw < 8 else 3 + to_draw // 8),
        8 * four + 2 * race + (longest_clean(scene.theirs) >= 7),
        20 * four + min(19, scene.follower.cards // 2),
    )
    for index in range(8):
        slots[RANK_SLOTS + index], slots[RANK_SLOTS + 8 + index] = ours[index], theirs[index]
    for index in range(10):
        slots[RANK_SLOTS + 16 + index] = others[index]
    return Tally(worth_of(laid), worth_of(their_laid), loose, mendable, twos, their_loose)


def _hand_size(other: Other) -> int:
    return 0 if other.face_down else _bucket(other.cards)


def describe_table(scene: Scene, ending: Ending, tally: Tally) -> tuple[int, ...]:
    """The slots that belong to no suit; `tally` is the sum over the four."""
    hand, pile, four = kept(ending), pile_after(scene, ending), int(scene.seats == 4)
    new_morto = runs_out(ending) and not scene.we_took_morto
    moment = 3 if ending.discard == WILL_DRAW else new_morto + (ending.discard == NO_CARD)
    mortos, stock = scene.mortos - new_morto, scene.stock
    to_draw = stock + HAND_SIZE * mortos
    took, clean = scene.we_took_morto or new_morto, longest_clean(ending.melds) >= 7
    they_took, their_clean = scene.they_took_morto, longest_clean(scene.theirs) >= 7
    our_stage, their_stage = took + (took and clean), they_took + (they_took and their_clean)
    wilds, follower = tally.twos + hand.jokers, scene.follower
    hidden = follower.cards - size_of(follower.known)
    idle_takes = scene.idle_takes + 1 if scene.idle_take and ending.melds == scene.ours else 0
    return (
        4 * four + moment,
        36 * four + min(35, to_draw if to_draw < 16 else 12 + to_draw // 4),
        4 * min(2, mortos) + (stock >= 3) + (stock >= 8) + (stock >= 20),
        16 * four + 8 * took + 4 * they_took + 2 * clean + their_clean,
        24 * our_stage + _bucket(size_of(hand)),
        24 * our_stage + _bucket(tally.loose),
        24 * our_stage + _bucket(deadwood(tally.loose, tally.mendable, wilds)),
        20 * four + min(19, _bucket(size_of(pile))),
        3 * min(3, wilds_in(pile)) + min(2, pile.jokers),
        5 * our_stage + hand.jokers,
        7 * our_stage + min(6, wilds),
        wilds_in(scene.unseen),
        24 * their_stage + _hand_size(follower),
        24 * our_stage + _hand_size(scene.partner),
        24 * their_stage + _hand_size(scene.leader),
        4 * min(3, wilds_in(follower.known)) + min(3, wilds_in(scene.partner.known)),
        24 * their_stage + _bucket(tally.their_loose),
        24 * their_stage + _bucket(max(0, hidden)),
        8 * min(3, idle_takes) + 2 * min(3, follower.idle_takes) + (size_of(pile) == 1),
        16 * their_stage + min(15, points_in(hand) // 20),
        17 * four + 8 + max(-8, min(8, (size_of(hand) - follower.cards) // 2)),
    )
