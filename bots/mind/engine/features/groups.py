"""Any of the five groups of an afterstate. One encoder reads them all."""

from ..bags import Bag
from ..melds import SETS, Melds
from ..scene import Scene
from .company import APPETITES, COMPANIES, company_of
from .ranks import SET_SLOTS, describe_sets
from .shared import Tally
from .suits import SUIT_SLOTS, describe_suit

GROUP_SLOTS = len(SUIT_SLOTS) + 1
_FIRST_COMPANY_ROW = sum(SUIT_SLOTS) + sum(SET_SLOTS)
GROUP_ROWS = _FIRST_COMPANY_ROW + 2 * COMPANIES
"""New rows go last, and then older weights still load."""


def describe_group(
    scene: Scene, group: int, hand: Bag, melds: Melds, pile: Bag, rows: list[int]
) -> Tally:
    """Append its rows, given the hand, our melds and the pile after the turn."""
    partner, opponents = company_of(scene)
    rows.append(_FIRST_COMPANY_ROW + COMPANIES * (group == SETS) + APPETITES * partner + opponents)
    if group == SETS:
        return describe_sets(scene, hand, melds, pile, rows)
    return describe_suit(scene, group, hand, melds[group], pile, rows)
