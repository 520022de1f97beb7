"""What Hard adds to its search when it has a partner.

Left alone it would hide cards that it could add, since a short meld is fed more readily. A person
opposite plans on the melds as they lie, so the cards go down.
"""

from .bags import NO_CARD, TWO, cards_in, in_suit, less, of_rank, single
from .judge import Choice, Judge, best_of, weigh
from .laying import Layout
from .manners import CLEAR_GAIN
from .melds import SETS, with_stack
from .scene import Ending, Scene, kept, may_stop_at
from .sequences import TOUCHES, grown, melds_in, shape_at, with_shape
from .set_laying import added_to_set
from .sets import rank_at, set_at, slots_used


def with_melds_built(judge: Judge, scene: Scene, plan: Choice) -> Choice:
    """The plan, with every plain card added that can be without a clear loss."""
    least_merit = plan.merit - CLEAR_GAIN
    while True:
        endings = [
            Ending(layout.hand, layout.melds, plan.ending.discard)
            for layout in _with_one_more_added(plan.ending)
            if may_stop_at(scene, layout.hand, layout.melds)
        ]
        if not endings:
            return plan
        best = best_of(weigh(judge, scene, endings))
        if best.merit < least_merit:
            return plan
        plan = best


def _with_one_more_added(ending: Ending) -> list[Layout]:
    layouts, spare, sets = [], kept(ending), ending.melds[SETS]
    for suit in range(4):
        stack = ending.melds[suit]
        for slot in range(melds_in(stack)):
            shape = shape_at(stack, slot)
            for rank in cards_in(TOUCHES[shape] & in_suit(spare.once, suit) & ~TWO):
                melds = with_stack(ending.melds, suit, with_shape(stack, slot, grown(shape, rank)))
                layouts.append(Layout(less(ending.hand, single(13 * suit + rank)), melds, 0))
    whole = Layout(ending.hand, ending.melds, 0)
    for slot in range(slots_used(sets)):
        for card in cards_in(of_rank(spare, rank_at(slot)).once if set_at(sets, slot) else 0):
            layouts.append(added_to_set(whole, slot, single(card), NO_CARD))
    return layouts
