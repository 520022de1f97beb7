"""The ways to put cards on the table in sets, and what a hand has left that goes nowhere."""

from games.rules import CANASTRA_LENGTH

from .bags import (
    EACH_SUIT,
    EMPTY,
    JOKER,
    NO_CARD,
    Bag,
    by_rank,
    cards_in,
    in_suit,
    less,
    of_rank,
    single,
    size_of,
)
from .laying import Layout, lay_naturally, leftovers, sequence_layouts, spare_two
from .melds import GROUPS, SETS, Melds, with_stack
from .sets import (
    A_JOKER,
    A_TWO,
    NO_WILD,
    ROUND,
    SET_LENGTH,
    SET_PLAIN,
    SET_WILD,
    rank_at,
    set_at,
    set_shape,
    slots_used,
    with_set,
)
from .switches import Switches


def added_to_set(layout: Layout, slot: int, plain: Bag, wild_card: int) -> Layout:
    """With these cards put in the slot's set, which may be a new one."""
    sets = layout.melds[SETS]
    old = set_at(sets, slot)
    wild = SET_WILD[old] if wild_card == NO_CARD else A_JOKER if wild_card == JOKER else A_TWO
    shape = set_shape(SET_PLAIN[old] + size_of(plain), wild)
    hand = less(less(layout.hand, plain), single(wild_card))
    step = GROUPS * (3 * (plain.once | slot << JOKER) + wild) + SETS
    return Layout(hand, with_stack(layout.melds, SETS, with_set(sets, slot, shape)), step)


def set_layouts(ranks: int, layout: Layout, lavish: bool) -> list[Layout]:
    """One more set laid or added to. Unless `lavish`, a wild is spent only to make a canastra."""
    layouts, sets, held_by_rank = [layout][:0], layout.melds[SETS], by_rank(layout.hand)
    wild_cards = spare_two(layout, SETS), JOKER if layout.hand.jokers else NO_CARD
    for slot in range(max(ROUND, slots_used(sets))):
        shape, size = set_at(sets, slot), held_by_rank >> 4 * rank_at(slot) & 15
        if not shape and (size < 2 or slot >= ROUND or not ranks >> rank_at(slot) & 1):
            continue
        held = of_rank(layout.hand, rank_at(slot))
        if size and SET_LENGTH[set_shape(SET_PLAIN[shape] + size, SET_WILD[shape])]:
            layouts.append(added_to_set(layout, slot, held, NO_CARD))
        # Any one of the cards may be wanted for a sequence.
        for card in cards_in(held.once if size > (1 if shape else 3) else 0):
            layouts.append(added_to_set(layout, slot, less(held, single(card)), NO_CARD))
        makes_canastra = SET_PLAIN[shape] + size == CANASTRA_LENGTH - 1
        if SET_WILD[shape] == NO_WILD and (makes_canastra or (lavish and (shape or size == 2))):
            for wild_card in wild_cards:
                if wild_card != NO_CARD:
                    plain = held if makes_canastra or not shape else EMPTY
                    layouts.append(added_to_set(layout, slot, plain, wild_card))
    return layouts


def next_layouts(rules: Switches, layout: Layout, group: int, lavish: bool) -> list[Layout]:
    if group == SETS:
        return set_layouts(rules.set_ranks, layout, lavish)
    return sequence_layouts(rules.values.book, layout, group, lavish)


def outside_sequences(book: int, hand: Bag, melds: Melds) -> Bag:
    """The cards, jokers aside, that are left once every sequence that needs no wild is laid."""
    once = twice = 0
    for suit in range(4):
        left = lay_naturally(book, in_suit(hand.once, suit), in_suit(hand.twice, suit), melds[suit])
        once, twice = once | left[0] << 13 * suit, twice | left[1] << 13 * suit
    return Bag(once, twice, 0)


def use_in_sets(ranks: int, spare_by_rank: int, sets: int) -> tuple[int, int]:
    """How many of some cards go in sets as they are, and how many would with a wild."""
    placed = paired = 0
    for slot in range(ROUND):
        size = spare_by_rank >> 4 * rank_at(slot) & 15 if ranks >> rank_at(slot) & 1 else 0
        if size > 2 or (size and set_at(sets, slot)):
            placed += size
        elif size == 2:
            paired += size
    return placed, paired


def hopes_of_sets(ranks: int, hand: Bag, sets: int) -> int:
    """A mask of the cards whose rank has a set, or is held twice."""
    cards, held_by_rank = 0, by_rank(hand)
    for slot in range(ROUND):
        if set_at(sets, slot) or held_by_rank >> 4 * rank_at(slot) & 15 > 1:
            cards |= EACH_SUIT << rank_at(slot)
    return cards & EACH_SUIT * ranks


def deadwood(loose: int, mendable: int, wilds: int) -> int:
    """About how many cards cannot be laid, even by spending every wild."""
    return max(0, loose - min(mendable, 2 * wilds))


def deadwood_of(rules: Switches, hand: Bag, melds: Melds) -> int:
    loose, mendable, wilds, book = 0, 0, hand.jokers, rules.values.book
    for suit in range(4):
        once, twice = in_suit(hand.once, suit), in_suit(hand.twice, suit)
        plain, placeable, twos = leftovers(book, *lay_naturally(book, once, twice, melds[suit]))
        loose, mendable, wilds = loose + plain, mendable + placeable, wilds + twos
    if rules.set_ranks:
        spare = by_rank(outside_sequences(book, hand, melds))
        placed, paired = use_in_sets(rules.set_ranks, spare, melds[SETS])
        loose, mendable = loose - placed, mendable + paired
    return deadwood(loose, mendable, wilds)
