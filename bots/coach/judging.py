"""What a seat's decisions cost, by Hard's network. Nothing here sees more than the seat's view."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from bots.mind import BotView
from bots.mind.hard import Analysis, Line
from bots.mind.outlook import Outlook
from games import rules
from games.rules import Discard, Draw, Move, Redraw, Take

from .facts import Reason, outcome, reason
from .faults import (
    canastra_passed,
    fault_of_discard,
    fault_of_laying,
    fault_of_redraw,
    points_given,
)
from .hint import stock_or_pile
from .keeping import why_keep, why_redraw
from .plan import best_turn
from .themes import theme_of

Kind: TypeAlias = Literal["draw", "redraw", "laying", "discard"]
Gift: TypeAlias = Literal["going_out", "morto", "canastra"]

NOISE = 100
"""Estimates up to these many points prove nothing alone. `benchmarks.review` measures the noise."""
OPTIMISM = 30
"""Hard picks the best of many noisy values, so its choice looks about this much too good."""
BLUNDERS = {
    "passes_canastra",
    "pile_makes_canastra",
    "pile_goes_out",
    "pile_reaches_morto",
    "dirties_canastra",
    "canastra_is_dirty",
    "gives_wild",
    "feeds_them",
}
"""Faults that any player would own to. The network need only agree that they cost something."""
LEAST_COST = 5
PLAIN_FAULTS = {"feeds_them", "gives_wild", "lays_too_few", "misses_bonus", "misses_opening"}
"""Each may cost nothing that the network can see, as if it could be put right next turn."""


class Decision(NamedTuple):
    kind: Kind
    view: BotView
    played: list[str]
    better: list[str]
    """The coach's choice, which may be what was played."""
    estimate: float
    """How much higher that choice rates, in points of the hand's final score difference."""
    reason: Reason | None
    """What was wrong, if the coach would have done better."""
    exact: bool = False
    """Whether each choice ends the hand, so that the points were counted and not guessed."""
    led_to: Gift | None = None
    """What the other team made of a discard at once."""

    @property
    def theme(self) -> str:
        lays = [moves[0].startswith(("lay", "add")) for moves in (self.played, self.better)]
        if self.kind == "laying" and lays == [False, True]:
            return "laying"
        return theme_of(self.kind, self.code, self.better)

    @property
    def is_fault(self) -> bool:
        """Whether it counts towards a habit."""
        return self.code in PLAIN_FAULTS or (bool(self.code) and self.estimate >= LEAST_COST)

    @property
    def code(self) -> str:
        return self.reason["code"] if self.reason else ""

    @property
    def is_mistake(self) -> bool:
        if self.code in BLUNDERS and not self.exact:
            return self.estimate >= LEAST_COST
        return self.code == "throws_match" or self.estimate > (OPTIMISM if self.exact else NOISE)

    @property
    def cost(self) -> float:
        is_sure = self.exact or self.code in BLUNDERS
        return max(0, self.estimate if is_sure else self.estimate - OPTIMISM)


def judge_draw(view: BotView, move: Move) -> Iterator[Decision]:
    """The choice between the stock and the pile, if there was one."""
    position, analysis = rules.position_from(view), Analysis(view, brisk=True)
    if not rules.legal_takes(position):
        return
    best, why = stock_or_pile(position, analysis)
    better = best.moves[0]
    if move == better:
        yield Decision("draw", view, [str(move)], [str(move)], 0, None)
        return
    played = analysis.taking(move) if isinstance(move, Take) else analysis.drawing()
    if isinstance(move, Take) and isinstance(better, Take):
        why = fault_of_laying(position, [move], [better])
    elif isinstance(better, Take) and why["code"] not in BLUNDERS:
        why = canastra_passed(position) or why
    estimate = 0 if played.wins_match else _gain(best, played)
    if why["code"] in BLUNDERS and isinstance(move, Draw):
        # Such a pile is no way to drag, so what it gains in points or in pace counts.
        estimate = max(0, best.points - played.points, best.worth - played.worth)
    yield Decision("draw", view, [str(move)], [str(better)], estimate, why if estimate else None)


def judge_redraw(view: BotView, moves: Sequence[Move]) -> Iterator[Decision]:
    """The choice to keep the hand's first card, if there was one. `moves` are what came next."""
    position = rules.position_from(view)
    if not position.may_redraw:
        return
    keeping, redrawing = _playing_on(view).best(), Analysis(view, brisk=True).line([Redraw()])
    played = redrawing if moves[0] == Redraw() else keeping
    best = max(keeping, redrawing, key=lambda line: line.merit)
    estimate, why = _gain(best, played), None
    if estimate:
        why = why_redraw(position) if best is redrawing else fault_of_redraw(position)
    better = moves if best is played else best.moves
    yield Decision("redraw", view, _written(moves), _written(better), estimate, why)


def judge_plays(view: BotView, moves: Sequence[Move], laid: BotView) -> Iterator[Decision]:
    """The laying and the discard that lead from new cards to the end of a turn or an empty hand.

    `laid` is the view after the last card was laid. The laying is valued with the best discard
    that it left, so that no cost is counted twice.
    """
    position, analysis = rules.position_from(view), _playing_on(view)
    best, played, end = best_turn(view, analysis), analysis.line(moves), outcome(position, moves)
    if end.goes_out and played.wins_match:
        return  # the points that it leaves behind are worth nothing
    last = moves[-1]
    discards = Analysis(laid, brisk=True).discards() if isinstance(last, Discard) else {}
    ideal = max(discards.values(), key=lambda line: line.merit, default=played)
    lays_alike = end.melds == outcome(position, best.moves).melds
    if lays_alike:
        ideal, estimate = best, 0.0
    else:
        estimate = min(_gain(best, ideal), _gain(best, played))
    if estimate and discards and (rest := _what_can_wait(laid)):
        estimate = min(estimate, _gain(best, rest))
    why = None if lays_alike else fault_of_laying(position, moves, best.moves)
    if why and not estimate and not (why["code"] in PLAIN_FAULTS and _holds_idly(laid, last)):
        why = None
    if end.goes_out and played.loses_match and not best.ends_hand:
        why = reason("throws_match")
    exact = played.ends_hand and best.ends_hand
    yield Decision("laying", view, _written(moves), _written(best.moves), estimate, why, exact)
    if len(discards) > 1:
        yield _judge_discard(laid, played, ideal)


def _judge_discard(view: BotView, played: Line, ideal: Line) -> Decision:
    thrown, better = played.moves[-1], ideal.moves[-1]
    assert isinstance(thrown, Discard) and isinstance(better, Discard)
    estimate = 0 if thrown == better else _gain(ideal, played)
    position = rules.position_from(view)
    why = None if thrown == better else fault_of_discard(position, thrown.card, better.card)
    if why and not estimate and why["code"] not in PLAIN_FAULTS:
        why = None
    if why and why["code"] == "feeds_them":
        # The network may think that they would have had such a card anyway. This one is sure.
        estimate = max(estimate, points_given(position, thrown.card) / 2, LEAST_COST)
    return Decision("discard", view, [str(thrown)], [str(better)], estimate, why, played.ends_hand)


def _holds_idly(laid: BotView, last: Move) -> bool:
    """Whether cards that could go down were kept, and with no better place in view."""
    if not isinstance(last, Discard):
        return False
    keeping = why_keep(rules.position_from(laid), last.card, None)
    return bool(keeping and keeping["code"].startswith(("hides_", "can_wait", "opens_later")))


def _gain(better: Line, played: Line) -> float:
    """Neither points that come only from dragging count, nor a brisker pace that earns none."""
    return max(0, min(better.points - played.points, better.worth - played.worth))


def _what_can_wait(laid: BotView) -> Line | None:
    """The rest of a laying, if its held-back cards can as well go down next turn.

    In 1 vs 1 such a wait is a matter of style. It does matter to a partner, near the end, and when
    the hand could be emptied.
    """
    position = rules.position_from(laid)
    if len(position.hands) > 2 or Outlook(position, None).time_is_short:
        return None
    rest = _playing_on(laid).best()
    return rest if outcome(position, rest.moves).hand else None


def _playing_on(view: BotView) -> Analysis:
    """Of the cards in the hand, with no redraw: that is a decision of its own."""
    return Analysis({**view, "rules": {**view["rules"], "redraw": False}}, brisk=True)


def _written(moves: Sequence[Move]) -> list[str]:
    return list(map(str, moves))
