"""A team's melds as five integers, or *groups*: its sequences in each suit, and its sets."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.rules import CANASTRA_LENGTH

from .bags import EACH_SUIT
from .sequences import CLEAN, DIRTY, FITS, KIND, LENGTH, SLOT, SLOT_BITS, TAKES, stack_points
from .sets import SET_BITS, SET_LENGTH, SET_WILD, rank_at, set_at, sets_points
from .values import Values

SETS, GROUPS = 4, 5

Melds: TypeAlias = tuple[int, int, int, int, int]
NO_MELDS: Melds = (0, 0, 0, 0, 0)


class Survey(NamedTuple):
    fitting: int
    """The cards that can be added singly, and leave the meld as clean as it was."""
    feeding: int
    """Those, and the plain cards that can be added by turning a natural 2 wild."""
    longest: int
    longest_clean: int
    short_dirty: int
    """How many melds are no canastra, and can never be clean."""
    one_short: int
    """How many are clean, and a card short of a canastra."""


def with_stack(melds: Melds, group: int, stack: int) -> Melds:
    return (
        stack if group == 0 else melds[0],
        stack if group == 1 else melds[1],
        stack if group == 2 else melds[2],
        stack if group == 3 else melds[3],
        stack if group == SETS else melds[SETS],
    )


@lru_cache(maxsize=4096)
def survey(melds: Melds) -> Survey:
    fitting = feeding = longest = longest_clean = short_dirty = one_short = 0
    for suit in range(4):
        stack = melds[suit]
        while stack:
            shape, stack = stack & SLOT, stack >> SLOT_BITS
            fitting |= FITS[shape] << 13 * suit
            feeding |= TAKES[shape] << 13 * suit
            longest = max(longest, LENGTH[shape])
            if KIND[shape] == CLEAN:
                longest_clean = max(longest_clean, LENGTH[shape])
                one_short += LENGTH[shape] == CANASTRA_LENGTH - 1
            short_dirty += KIND[shape] == DIRTY and LENGTH[shape] < CANASTRA_LENGTH
    sets, slot = melds[SETS], 0
    while sets:
        shape = set_at(sets, 0)
        if shape:
            cards = EACH_SUIT << rank_at(slot)
            fitting, feeding = fitting | cards, feeding | cards
            longest = max(longest, SET_LENGTH[shape])
            if SET_WILD[shape]:
                short_dirty += SET_LENGTH[shape] < CANASTRA_LENGTH
            else:
                longest_clean = max(longest_clean, SET_LENGTH[shape])
                one_short += SET_LENGTH[shape] == CANASTRA_LENGTH - 1
        sets, slot = sets >> SET_BITS, slot + 1
    return Survey(fitting, feeding, longest, longest_clean, short_dirty, one_short)


def has_canastra(melds: Melds) -> bool:
    return survey(melds).longest >= CANASTRA_LENGTH


def group_points(melds: Melds, group: int, values: Values) -> tuple[int, int]:
    """The group's points with its bonuses, and the bonuses alone."""
    return sets_points(melds[SETS], values) if group == SETS else stack_points(melds[group], values)


def table_points(melds: Melds, values: Values) -> int:
    points = 0
    for group in range(GROUPS):
        points += group_points(melds, group, values)[0]
    return points


def bonus_points(melds: Melds, values: Values) -> int:
    bonus = 0
    for group in range(GROUPS):
        bonus += group_points(melds, group, values)[1]
    return bonus


def card_points(melds: Melds, values: Values) -> int:
    return table_points(melds, values) - bonus_points(melds, values)
