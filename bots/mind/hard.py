"""Hard: the search of `search`, steered by the trained network."""

from functools import lru_cache

from games.rules import OPEN, Card, position_from

from . import medium
from .bags import NAMES, cards_in, distinct
from .network import Judge, appraise, shipped_weights
from .partnering import with_melds_built
from .reading import moves_to, plays_this_turn, read_view
from .scene import Ending, Scene, after_taking
from .search import Choice, best_ending, gain_by_taking
from .strategy import BotView, Strategy


@lru_cache(maxsize=256)
def best_choice(scene: Scene) -> Choice:
    """Hard's plan for a turn that has drawn or taken, with its value."""
    judge = Judge(shipped_weights())
    choice = best_ending(judge, scene)
    return with_melds_built(judge, scene, choice) if scene.seats == 4 else choice


def values_of(scene: Scene, endings: list[Ending]) -> list[float]:
    """The expected score difference of the hand after each ending, well-mannered or not."""
    return appraise(Judge(shipped_weights()), scene, endings)


def discard_values(scene: Scene) -> dict[Card, float]:
    """`values_of` discarding each card in the hand, with nothing more laid."""
    cards = cards_in(distinct(scene.hand))
    values = values_of(scene, [Ending(scene.hand, scene.ours, card) for card in cards])
    return {NAMES[card]: value for card, value in zip(cards, values, strict=True)}


def plan(scene: Scene) -> Ending:
    return best_choice(scene).ending


def wants_pile(scene: Scene) -> bool:
    return gain_by_taking(Judge(shipped_weights()), scene, best_choice(after_taking(scene))) > 0


def choose(view: BotView) -> str:
    """In the middle of a turn it works its plan out again, and goes on if the moves agree."""
    if position_from(view).rules != OPEN:
        return medium.STRATEGY.choose(view)
    if view["phase"] == "draw":
        return "take" if view["may_take"] and wants_pile(read_view(view).scene) else "draw"
    played = plays_this_turn(view["log"])
    situation = read_view(view, rewind=len(played))
    moves = moves_to(situation, plan(situation.scene))
    if moves[: len(played)] == played:
        return moves[len(played)]
    situation = read_view(view)
    return moves_to(situation, plan(situation.scene))[0]


STRATEGY = Strategy("hard", "1", choose)
