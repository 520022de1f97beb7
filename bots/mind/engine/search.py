"""The search for the best way to end a turn: the one with the most merit."""

from .bags import JOKER, NO_CARD, cards_in, count, distinct, lowest, size_of
from .judge import Choice, Judge, best_of, weigh
from .laying import Layout
from .manners import FORBIDDEN, safe_discards, spoils_a_run, worth_weighing
from .melds import NO_MELDS
from .opening import ways_to_open
from .partnering import with_melds_built
from .running_out import ways_to_run_out
from .scene import Ending, Scene, about_to_end, may_stop_at, time_is_short
from .set_laying import next_layouts

SMALL_HAND = 9
"""Above this size wilds are kept for canastras, and a play found poor is not tried again."""
RUNNERS_UP = 5
POOR = 30.0
"""How many points worse than no play at all."""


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


def _plays(scene: Scene, layout: Layout, lavish: bool) -> list[Layout]:
    """The layouts that are one legal move on."""
    plays = [layout][:0]
    if scene.opening and layout.melds == NO_MELDS:
        plays += ways_to_open(scene, layout)
    else:
        for group in range(scene.rules.groups):
            plays += next_layouts(scene.rules, layout, group, lavish)
    return [play for play in plays if may_stop_at(scene, play.hand, play.melds)]


def _with_last_card_laid(scene: Scene, ending: Ending) -> list[Ending]:
    plays = _plays(scene, Layout(ending.hand, ending.melds, 0), True)
    return [Ending(play.hand, play.melds, NO_CARD) for play in plays]


def _climb(judge: Judge, scene: Scene, best: Choice, liking: list[float]) -> Choice:
    """Make the best single play again and again, going on through one that does not help."""
    here, poor, setbacks = best, [-1], 0
    hurried, may_spoil = time_is_short(scene), about_to_end(scene)
    while setbacks < 2 and here.merit > best.merit - POOR:
        layout = Layout(here.ending.hand, here.ending.melds, 0)
        small = size_of(layout.hand) <= SMALL_HAND
        steps, endings = [], []
        for after in _plays(scene, layout, small or hurried):
            hopeless = not small and after.step in poor
            if not hopeless and (may_spoil or not spoils_a_run(scene, after.melds)):
                steps.append(after.step)
                endings.append(_finished(scene, after, liking))
        if not endings:
            break
        choices = weigh(judge, scene, endings)
        for index in range(len(choices)):
            if choices[index].merit < here.merit - POOR:
                poor.append(steps[index])
        here = best_of(choices)
        if here.merit > best.merit:
            best, setbacks = here, 0
        else:
            setbacks += 1
    return best


def _improved(judge: Judge, scene: Scene, best: Choice, endings: list[Ending]) -> Choice:
    if not endings:
        return best
    rival = best_of(weigh(judge, scene, endings))
    return rival if rival.merit > best.merit else best


def best_ending(judge: Judge, scene: Scene) -> Choice:
    """The plan for a turn that has drawn or taken."""
    unplayed = Ending(scene.hand, scene.ours, NO_CARD)
    if not size_of(scene.hand):
        return weigh(judge, scene, [unplayed])[0]
    cards = worth_weighing(scene, scene.hand, scene.ours)
    discards = weigh(judge, scene, _discards(unplayed, cards))
    liking = [-FORBIDDEN] * (JOKER + 1)
    for choice in discards:
        liking[choice.ending.discard] = choice.worth
    if scene.lone_card != NO_CARD:
        liking[scene.lone_card] = -2 * FORBIDDEN
    best = _climb(judge, scene, best_of(discards), liking)
    if best.ending.melds != scene.ours and size_of(best.ending.hand) > 1:
        best = _improved(judge, scene, best, _other_discards(scene, best.ending, liking))
    ways_out = [_finished(scene, layout, liking) for layout in ways_to_run_out(scene)]
    best = _improved(judge, scene, best, ways_out)
    if size_of(best.ending.hand) == 1:
        best = _improved(judge, scene, best, _with_last_card_laid(scene, best.ending))
    return with_melds_built(judge, scene, best) if scene.seats == 4 else best
