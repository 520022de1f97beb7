"""Every possible set, whatever its rank, as a shape with tables of facts read off `games.rules`.

A team's sets are packed into one integer, with a slot for each rank that can make one. Hard lays
one set of a rank. Any more that others lay go in further rounds of slots, past a machine word.
"""

from functools import lru_cache

from games import rules

from .bags import NAMES

SET_RANKS = [rank for rank in range(13) if not rules.is_wild(NAMES[rank])]
ROUND = len(SET_RANKS)
NO_WILD, A_TWO, A_JOKER = range(3)
SET_BITS = 5
_SLOT = (1 << SET_BITS) - 1

_CONTENTS = [(0, NO_WILD), *((plain, wild) for plain in range(2, 9) for wild in range(3))]
_ACES = [name for name in rules.DECK if name[0] == "A"]
_WILD_CARDS: list[list[str]] = [[], ["2S"], [rules.JOKER]]
_MELDS = [
    rules.find_meld(_ACES[:plain] + _WILD_CARDS[wild], rules.read_rules("open", {"sets": True}))
    for plain, wild in _CONTENTS
]

SET_PLAIN = [plain for plain, _ in _CONTENTS]
SET_WILD = [wild for _, wild in _CONTENTS]
SET_LENGTH = [len(meld.cards) if meld else 0 for meld in _MELDS]
"""0 for the empty slot, and for two plain cards alone, which are no meld."""
SET_BONUS = [meld.bonus if meld else 0 for meld in _MELDS]
_RANK_POINTS = [rules.OPEN.points[name] for name in NAMES[:13]]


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
def sets_points(sets: int, joker_points: int) -> int:
    """With their bonuses."""
    points, slot = 0, 0
    while sets:
        shape = sets & _SLOT
        points += SET_BONUS[shape] + SET_PLAIN[shape] * _RANK_POINTS[rank_at(slot)]
        points += (0, _RANK_POINTS[1], joker_points)[SET_WILD[shape]]
        sets, slot = sets >> SET_BITS, slot + 1
    return points
