"""What Hard adds to its search when it has a partner.

Self-play teaches it to hide cards that it could add, since a short meld is fed more readily. A
person opposite would plan on the melds as they lie, so at a real table the cards go down.
"""

from collections.abc import Iterator

from .bags import TWO, cards_in, in_suit, less, single
from .manners import CLEAR_GAIN
from .network import Judge
from .scene import Ending, Scene, kept, may_stop_at
from .search import Choice, weigh
from .shapes import TOUCHES, grown, melds_in, shape_at, with_shape, with_stack


def with_melds_built(judge: Judge, scene: Scene, plan: Choice) -> Choice:
    """The plan, with every plain card added that can be without a clear loss."""
    least_merit = plan.merit - CLEAR_GAIN
    while endings := list(_with_one_more_added(scene, plan.ending)):
        best = max(weigh(judge, scene, endings), key=lambda choice: choice.merit)
        if best.merit < least_merit:
            break
        plan = best
    return plan


def _with_one_more_added(scene: Scene, ending: Ending) -> Iterator[Ending]:
    for suit, stack in enumerate(ending.melds):
        held = in_suit(kept(ending).once, suit) & ~TWO
        for slot in range(melds_in(stack)):
            shape = shape_at(stack, slot)
            for rank in cards_in(TOUCHES[shape] & held):
                hand = less(ending.hand, single(13 * suit + rank))
                melds = with_stack(ending.melds, suit, with_shape(stack, slot, grown(shape, rank)))
                if may_stop_at(scene, hand, melds):
                    yield Ending(hand, melds, ending.discard)
