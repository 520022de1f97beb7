"""What a seat's decisions cost, by Hard's network. Nothing here sees more than the seat's view."""

from collections.abc import Iterator, Sequence
from math import inf
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from bots.mind import BotView, hard
from bots.mind.engine.bags import (
    EMPTY,
    JOKER,
    NAMES,
    NO_CARD,
    NUMBERS,
    cards_in,
    distinct,
    joined,
    less,
    single,
)
from bots.mind.engine.manners import loses_match, price_of, wins_match
from bots.mind.engine.reading import read_view
from bots.mind.engine.scene import (
    Ending,
    Scene,
    ends_hand,
    goes_out,
    runs_out,
    time_is_short,
)
from bots.mind.engine.writing import moves_to

from .facts import Reason, reason
from .faults import fault_of_discard, fault_of_laying
from .hint import why_draw, why_take

Kind: TypeAlias = Literal["draw", "laying", "discard"]

NOISE = 100
"""Estimates up to these many points prove nothing. `benchmarks.review` measures the noise."""
OPTIMISM = 30
"""Hard picks the best of many noisy values, so its choice looks about this much too good."""
DRAWS_TRIED = 16


class Decision(NamedTuple):
    kind: Kind
    view: BotView
    played: list[str]
    better: list[str]
    """Hard's choice, which may be what was played."""
    estimate: float
    """How much higher Hard's choice rates, in points of the hand's final score difference."""
    exact: bool = False
    """Whether each choice ends the hand, so that the points were counted and not guessed."""
    throws_match: bool = False
    """Whether it went out into a lost match: a mistake even where it gained points."""

    @property
    def is_mistake(self) -> bool:
        return self.throws_match or self.estimate > (OPTIMISM if self.exact else NOISE)

    @property
    def cost(self) -> float:
        return max(0, self.estimate if self.exact else self.estimate - OPTIMISM)

    @property
    def reason(self) -> Reason:
        if self.throws_match:
            return reason("throws_match")
        if self.kind == "draw":
            return why_take(self.view) if self.better == ["take"] else why_draw(self.view)
        if self.kind == "laying":
            return fault_of_laying(self.view, self.played, self.better)
        return fault_of_discard(self.view, _card_of(self.played[0]), _card_of(self.better[0]))


def judge_draw(view: BotView, move: str) -> Iterator[Decision]:
    """The choice between the stock and the pile, if there was one."""
    if not view["may_take"]:
        return
    analysis = hard.Analysis(view)
    if not (takings := analysis.takings()):
        return
    scene, better = read_view(view).scene, str(analysis.best().moves[0])
    sign = 0 if better == move else 1 if better == "take" else -1
    taking, drawing = takings[0].points, analysis.drawing().points
    cost = sign * (taking - drawing)
    if sign > 0 and why_take(view)["code"] == "pile_spares_stock":
        cost = 0  # the coach does not teach stalling
    if cost > NOISE:
        # The network learns what a draw is worth only where Hard would draw: ask another way too.
        cost = fmean((cost, sign * (taking - _average_draw(scene))))
    yield Decision("draw", view, [move], [better], cost)


def judge_plays(view: BotView, moves: Sequence[str], laid: BotView) -> Iterator[Decision]:
    """The laying and the discard that lead from new cards to the end of a turn or an empty hand.

    `laid` is the view after the last card was laid. The laying is valued with the best discard
    that it left, so that no cost is counted twice.
    """
    situation, after = read_view(view), read_view(laid).scene
    scene, best = situation.scene, hard.best_choice(situation.scene)
    discards = moves[-1].startswith("discard")
    hand = after.hand if discards else EMPTY
    played = Ending(hand, after.ours, NUMBERS[_card_of(moves[-1])] if discards else NO_CARD)
    if goes_out(scene, played) and wins_match(scene, played):
        return  # the points that it leaves behind are worth nothing
    endings = [Ending(hand, after.ours, card) for card in cards_in(distinct(hand)) or [NO_CARD]]
    values = dict(zip(endings, hard.values_of(scene, endings), strict=True))
    if best.ending in values:
        ideal, cost = best.ending, 0.0
    else:
        ideal = max(endings, key=lambda ending: values[ending] - price_of(scene, ending))
        cost = best.value - max(values[ideal], values[played])
    if cost > NOISE and discards:
        cost = min(cost, best.value - _value_with_the_rest_laid(after))
    exact = ends_hand(scene, played)
    plan = list(map(str, moves_to(situation, best.ending)))
    avoidable = not ends_hand(scene, best.ending)
    throws_match = avoidable and goes_out(scene, played) and loses_match(scene, played)
    yield Decision("laying", view, list(moves), plan, cost, exact and not avoidable, throws_match)
    if len(endings) > 1:
        better = [f"discard {NAMES[ideal.discard]}"]
        yield Decision("discard", laid, [moves[-1]], better, values[ideal] - values[played], exact)


def _average_draw(scene: Scene) -> float:
    """The value of Hard's turn after a draw, over an even spread of the unseen cards."""
    unseen = scene.unseen
    cards = sorted(cards_in(unseen.once) + cards_in(unseen.twice)) + [JOKER] * unseen.jokers
    count = min(DRAWS_TRIED, len(cards))
    spread = [single(cards[(2 * at + 1) * len(cards) // (2 * count)]) for at in range(count)]
    return fmean(
        hard.best_choice(
            scene._replace(
                hand=joined(scene.hand, card), unseen=less(unseen, card), stock=scene.stock - 1
            )
        ).value
        for card in spread
    )


def _value_with_the_rest_laid(after: Scene) -> float:
    """The value of a laying whose held-back cards can as well go down next turn, or -inf.

    In 1 vs 1 such a wait is a matter of style. It does matter to a partner, near the end, and when
    the hand could be emptied.
    """
    rest = hard.best_choice(after)
    can_wait = after.seats == 2 and not time_is_short(after) and not runs_out(rest.ending)
    return rest.value if can_wait else -inf


def _card_of(discard: str) -> str:
    return discard.split()[1]
