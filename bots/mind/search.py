"""Hard's search for the best way to end a turn: by the network's value, less the manners' price."""

from typing import NamedTuple

from .bags import JOKER, NO_CARD, cards_in, count, distinct, lowest, size_of
from .laying import Layout, next_layouts
from .manners import (
    FORBIDDEN,
    dawdling_price,
    price_of,
    safe_discards,
    spoils_a_run,
    worth_weighing,
)
from .network import Judge, appraise
from .running_out import ways_to_run_out
from .scene import WILL_DRAW, Ending, Scene, about_to_end, may_stop_at, time_is_short

SMALL_HAND = 9
"""Above this size wilds are kept for canastras, and a play found poor is not tried again."""
RUNNERS_UP = 5
POOR = 30.0
"""How many points worse than no play at all."""


class Choice(NamedTuple):
    ending: Ending
    value: float
    """The expected final score difference of the hand."""
    merit: float
    """The value less the price that manners put on it."""


def weigh(judge: Judge, scene: Scene, endings: list[Ending]) -> list[Choice]:
    values = appraise(judge, scene, endings)
    return [
        Choice(endings[index], values[index], values[index] - price_of(scene, endings[index]))
        for index in range(len(endings))
    ]


def _best(choices: list[Choice], best: Choice) -> Choice:
    for choice in choices:
        if choice.merit > best.merit:
            best = choice
    return best


def _discards(ending: Ending, cards: int) -> list[Ending]:
    return [Ending(ending.hand, ending.melds, card) for card in cards_in(cards)]


def _favourite(cards: int, liking: list[float]) -> int:
    favourite = NO_CARD
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        if favourite == NO_CARD or liking[card] > liking[favourite]:
            favourite = card
    return favourite


def _finished(scene: Scene, layout: Layout, liking: list[float]) -> Ending:
    """The layout with a likely discard: the best of those that were valued before any play."""
    cards = safe_discards(scene, layout.hand, layout.melds) or distinct(layout.hand)
    return Ending(layout.hand, layout.melds, _favourite(cards, liking))


def _other_discards(scene: Scene, ending: Ending, liking: list[float]) -> list[Ending]:
    """The runners-up to the ending's discard, which its plays may have made better."""
    cards, few = worth_weighing(scene, ending.hand, ending.melds) & ~(1 << ending.discard), 0
    while cards & ~few and count(few) < RUNNERS_UP:
        few |= 1 << _favourite(cards & ~few, liking)
    return _discards(ending, few)


def _climb(judge: Judge, scene: Scene, best: Choice, liking: list[float]) -> Choice:
    """Make the best single play again and again, going on through one that does not help."""
    here, poor, setbacks = best, [-1], 0
    while setbacks < 2 and here.merit > best.merit - POOR:
        layout = Layout(here.ending.hand, here.ending.melds, 0)
        small = size_of(layout.hand) <= SMALL_HAND
        steps, endings = [], []
        for suit in range(4):
            for after in next_layouts(layout, suit, small or time_is_short(scene)):
                hopeless = not small and after.step in poor
                hopeless |= not about_to_end(scene) and spoils_a_run(scene, after.melds)
                if not hopeless and may_stop_at(scene, after.hand, after.melds):
                    steps.append(after.step)
                    endings.append(_finished(scene, after, liking))
        if not endings:
            break
        choices = weigh(judge, scene, endings)
        for index in range(len(choices)):
            if choices[index].merit < here.merit - POOR:
                poor.append(steps[index])
        here = _best(choices, choices[0])
        if here.merit > best.merit:
            best, setbacks = here, 0
        else:
            setbacks += 1
    return best


def best_ending(judge: Judge, scene: Scene) -> Choice:
    """The plan for a turn that has drawn or taken."""
    cards = worth_weighing(scene, scene.hand, scene.ours)
    unplayed = weigh(judge, scene, _discards(Ending(scene.hand, scene.ours, NO_CARD), cards))
    liking = [-FORBIDDEN] * (JOKER + 1)
    for choice in unplayed:
        liking[choice.ending.discard] = choice.value
    if scene.lone_card != NO_CARD:
        liking[scene.lone_card] = -2 * FORBIDDEN
    best = _climb(judge, scene, _best(unplayed, unplayed[0]), liking)
    if best.ending.melds != scene.ours and size_of(best.ending.hand) > 1:
        best = _best(weigh(judge, scene, _other_discards(scene, best.ending, liking)), best)
    ways_out = [_finished(scene, layout, liking) for layout in ways_to_run_out(scene)]
    return _best(weigh(judge, scene, ways_out), best)


def value_of_drawing(judge: Judge, scene: Scene) -> float:
    return appraise(judge, scene, [Ending(scene.hand, scene.ours, WILL_DRAW)])[0]


def gain_by_taking(judge: Judge, scene: Scene, plan: Choice) -> float:
    """How much better than a draw it is to take the pile and follow `plan`, manners included."""
    price = plan.value - plan.merit
    # The draw's value has paid no prices, so only the large ones count against the pile.
    merit = plan.merit if abs(price) > POOR else plan.value
    return merit - dawdling_price(scene, plan.ending) - value_of_drawing(judge, scene)
