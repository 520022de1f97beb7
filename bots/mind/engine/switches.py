"""As much of `games.rules.Rules` as the engine knows, as a tuple that numba can take.

A rule that is missing here does no harm: `bots.mind.mending` has the rules judge every plan.
"""

from functools import lru_cache
from typing import NamedTuple

from games.rules import RANKS, Rules
from games.rules.cards import RED_THREES

from .bags import bag_of
from .values import Values, values_of


class Switches(NamedTuple):
    values: Values
    set_ranks: int
    """A mask of ranks."""
    groups: int
    """How many groups of melds can be played to: the four suits, and the sets if there are any."""
    never_melded: int
    """A mask of cards."""
    red_threes: int
    """A mask of the cards that go down by themselves."""
    # The rest are the fields of `Rules` that have these names.
    sets: bool
    closed_pile: bool
    clean_to_go_out: bool
    jokers: int
    forgive_morto: bool
    hand_size: int
    turned_up: int
    red_three_bonus: int
    out_by_discard: bool
    dead_stock: int
    morto_becomes_stock: bool
    face_down_morto_counts: bool
    going_out_bonus: int
    morto_penalty: int


@lru_cache(maxsize=256)
def switches_of(rules: Rules) -> Switches:
    derived = {
        "values": values_of(rules),
        "set_ranks": sum(1 << RANKS.index(rank) for rank in rules.set_ranks),
        "groups": 4 + bool(rules.set_ranks),
        "never_melded": bag_of(rules.never_melded).once,
        "red_threes": bag_of(rules.never_melded & RED_THREES).once,
    }
    return Switches._make(
        derived[name] if name in derived else getattr(rules, name) for name in Switches._fields
    )
