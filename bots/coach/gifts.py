"""What came of a discard that fed the other team. This alone is judged in hindsight."""

from collections.abc import Sequence
from itertools import takewhile

from bots.mind.hard import Analysis
from bots.mind.strategy import view_in
from games import rules
from games.rules import Position, Take

from .judging import LEAST_COST, Decision, Gift

FEEDING = {"feeds_them", "gives_wild"}


def with_what_it_gave(decision: Decision, positions: Sequence[Position]) -> Decision:
    """If the next player took the card and did much with it, it costs what it was worth to them."""
    if decision.kind != "discard" or decision.code not in FEEDING:
        return decision
    before, thrown, *later = positions[len(decision.view["log"]) :]
    turn = list(takewhile(lambda each: each.log[-1].seat == thrown.turn, later))
    if not turn or not isinstance(turn[0].log[-1].move, Take):
        return decision
    kept = rules.play(before, rules.parse_move(decision.better[0]))
    if kept.over or not (gift := _gift(thrown, turn[-1])):
        return decision
    with_it, without = (Analysis(view_in(each), brisk=True).best() for each in (thrown, kept))
    gain = with_it.points - without.points
    if gain < LEAST_COST and gift != "canastra":
        return decision  # They would have got there without it.
    return decision._replace(estimate=max(decision.estimate, gain), led_to=gift)


def _gift(start: Position, end: Position) -> Gift | None:
    team, card = start.team, start.pile[-1]
    if end.went_out is not None:
        return "going_out"
    for old, new in zip(start.melds[team], end.melds[team], strict=False):
        if new.bonus > old.bonus and new.cards.count(card) > old.cards.count(card):
            return "canastra"
    return "morto" if end.took_morto[team] > start.took_morto[team] else None
