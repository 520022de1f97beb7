"""A pad as its page is told of it."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.rules import Rules
from games.rules.doubts import Doubt, doubts_of
from games.rules.scoring import Count, add_up
from games.score_terms import SCORE_LINES, term

from ..real_cards.models import Hand, Pad, PadQuerySet
from .counting import fields_of_hand

_QUESTIONS = {
    Doubt.BOTH_OUT: gettext_lazy("Did both sides go out? Only one can."),
    Doubt.TOO_MANY_THREES: gettext_lazy("Are the red 3s right? There are only four."),
    Doubt.TOO_MANY_CARDS: gettext_lazy("Are the cards right? They add up to more than both decks."),
    Doubt.NO_CARDS: gettext_lazy("Were there no cards on the table or in anyone’s hand?"),
    Doubt.OUT_WITHOUT_MORTO: gettext_lazy("%(side)s: went out without taking the morto?"),
    Doubt.OUT_WITHOUT_CANASTRA: gettext_lazy("%(side)s: went out with no canastra?"),
    Doubt.OUT_WITHOUT_CLEAN: gettext_lazy("%(side)s: went out with no clean canastra?"),
    Doubt.OUT_WITH_CARDS: gettext_lazy("%(side)s: went out, and still held cards?"),
    Doubt.CANASTRAS_UNCOUNTED: gettext_lazy(
        "%(side)s: were the canastras’ own cards counted among the cards on the table?"
    ),
}
_IN_OTHER_TERMS = {
    "italian": {
        Doubt.BOTH_OUT: gettext_lazy("Did both sides close? Only one can."),
        Doubt.OUT_WITHOUT_MORTO: gettext_lazy("%(side)s: closed without taking the pozzetto?"),
        Doubt.OUT_WITHOUT_CANASTRA: gettext_lazy("%(side)s: closed with no burraco?"),
        Doubt.OUT_WITHOUT_CLEAN: gettext_lazy("%(side)s: closed with no burraco pulito?"),
        Doubt.OUT_WITH_CARDS: gettext_lazy("%(side)s: closed, and still held cards?"),
        Doubt.CANASTRAS_UNCOUNTED: gettext_lazy(
            "%(side)s: were the burrachi’s own cards counted among the cards on the table?"
        ),
    }
}


def with_seats() -> PadQuerySet:
    return Pad.objects.select_related("rematch", "room").prefetch_related("seats__member")


def sheet_of(pad: Pad, person_id: int | None) -> dict[str, Any]:
    """`scorepad/types.js` describes it."""
    match, sides = pad.match, pad.sides
    return {
        "type": "pad",
        "revision": pad.revision,
        "is_writer": pad.is_open_to(person_id),
        "game": [pad.rules, pad.house, pad.target, pad.length],
        "sides": sides,
        "dealers": pad.dealers,
        "first_dealer": pad.first_dealer,
        "hands": [hand_shown(pad, hand, sides) for hand in pad.hands],
        "target": pad.target,
        "length": pad.length,
        "vulnerable_from": match.vulnerable_from,
        "final": pad.final,
        "stopped": pad.stopped,
        "ending": _ending(pad, sides) if pad.over else None,
        "winner": pad.winner,
        "victory_points": None if pad.closed else match.victory_points,
        "rematch": pad.rematch.get_absolute_url() if pad.rematch else None,
    }


def hand_shown(pad: Pad, hand: Hand, sides: list[str]) -> dict[str, Any]:
    chosen, counts = pad.settings, [Count(**each) for each in hand["counts"] or ()]
    questions = _QUESTIONS | _IN_OTHER_TERMS.get(chosen.rules.terms, {})
    doubts = doubts_of(counts, chosen.rules, chosen.mode.seats) if counts else []
    return {
        "scores": hand["scores"],
        "fields": fields_of_hand(hand),
        "lines": _lines(counts, chosen.rules),
        "questions": [questions[doubt] % {"side": sides[team or 0]} for doubt, team in doubts],
    }


def _lines(counts: list[Count], rules: Rules) -> list[tuple[str, list[int]]]:
    sheets: list[Any] = [add_up(count, rules) for count in counts]
    lines = ((line, [sheet.get(line, 0) for sheet in sheets]) for line in SCORE_LINES[:-1])
    return [(str(term(rules, line)), points) for line, points in lines if any(points)]


def _ending(pad: Pad, sides: list[str]) -> str:
    if pad.closed:
        return _("An organiser has closed this table, with these totals.")
    if pad.winner is None:
        return _("The match ended level.")
    return _("Won by: %(side)s") % {"side": sides[pad.winner]}
