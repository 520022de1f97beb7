"""Every possible set, whatever its rank, as a shape with tables of facts read off `games.rules`.

A team's sets are packed into one integer, with a slot for each rank that can make one. Hard lays
one set of a rank. Any more that others lay go in further rounds of slots, past a machine word.
"""

from dataclasses import replace
from functools import lru_cache

from games import rules

from .bags import NAMES
from .books import BOOKS
from .values import RANK_POINTS, Values

SET_RANKS = [rank for rank in range(13) if not rules.is_wild(NAMES[rank])]
ROUND = len(SET_RANKS)
NO_WILD, A_TWO, A_JOKER = range(3)
SET_BITS = 5
_SLOT = (1 << SET_BITS) - 1

_CONTENTS = [(0, NO_WILD), *((plain, wild) for plain in range(2, 9) for wild in range(3))]
_ACES = [name for name in rules.DECK if name[0] == "A"]
_WILD_CARDS: list[list[str]] = [[], ["2S"], [rules.JOKER]]
_MELDS = [
    [rules.find_meld(_ACES[:plain] + _WILD_CARDS[wild], game) for plain, wild in _CONTENTS]
    for game in (replace(game, sets=True) for game in BOOKS)
]

SET_PLAIN = [plain for plain, _ in _CONTENTS]
SET_WILD = [wild for _, wild in _CONTENTS]
SET_LENGTH = [len(meld.cards) if meld else 0 for meld in _MELDS[0]]
"""0 for the empty slot, and for two plain cards alone, which are no meld."""
SET_BONUS = [[meld.bonus if meld else 0 for meld in melds] for melds in _MELDS]
"""By book and shape."""


def set_shape(plain: int, wild: int) -> int:
    return 0 if plain < 2 else 1 + 3 * (plain - 2) + wild


def set_at(sets: int, slot: int) -> int:
    return sets >> SET_BITS * slot & _SLOT


def with_set(sets: int, slot: int, shape: int) -> int:
    return sets & ~(_SLOT << SET_BITS * slot) | shape << SET_BITS * slot


def rank_at(slot: int) -> int:
    return SET_RANKS[slot % ROUND]


@lru_cache(maxsize=4096)
def slots_used(sets: int) -> int:
    """How many slots there are, up to the last that holds a set."""
    slots = 0
    while sets:
        sets, slots = sets >> SET_BITS, slots + 1
    return slots


@lru_cache(maxsize=4096)
def sets_points(sets: int, values: Values) -> tuple[int, int]:
    """The points of these sets with their bonuses, and the bonuses alone."""
    points, bonus, slot, rank_points = 0, 0, 0, RANK_POINTS[values.book]
    while sets:
        shape = sets & _SLOT
        points += SET_PLAIN[shape] * rank_points[rank_at(slot)]
        points += (0, rank_points[1], values.joker)[SET_WILD[shape]]
        bonus += SET_BONUS[values.book][shape]
        sets, slot = sets >> SET_BITS, slot + 1
    return points + bonus, bonus
