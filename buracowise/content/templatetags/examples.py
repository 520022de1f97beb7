"""Examples drawn as cards and played through the rules.

A template says how it expects each example to come out. If the rules disagree the page fails to
render, so the tests catch prose that a change of the rules has made untrue. They follow
the template's `rules`.
"""

from collections import Counter
from functools import reduce
from typing import Any

from django import template
from django.template import Context
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import OPEN, Rules, read_rules
from games.rules.cards import Cards, parse_card
from games.rules.meld_faults import read_meld
from games.rules.moves import Discard, Draw, parse_move
from games.rules.position import TEAMS, Position
from games.rules.refusals import IllegalMoveError
from games.rules.scoring import score_sheet
from games.rules.turn import play

from ..figures import figures, written
from ..verdict import judge

register = template.Library()


class UntrueExampleError(Exception):
    """A page says something that the rules do not."""


@register.filter
def with_house_rule(rules: Rules, rule: str) -> Rules:
    """`{% with rules=rules|with_house_rule:"jokers=0" %}` changes the rules of what it holds."""
    switch, setting = rule.split("=")
    return read_rules(rules.name, rules.house | {switch: setting})


@register.inclusion_tag("content/parts/example.html", takes_context=True)
def example(context: Context, cards: str, *, reads: str, add: str = "") -> dict[str, Any]:
    """A meld, or cards added to one. `reads` is the `Verdict.code` expected."""
    rules = _rules(context, f"{cards} {add}")
    verdict = judge(_cards(cards) + _cards(add), rules)
    _expect(reads, verdict.code)
    before = read_meld(_cards(cards), rules) if add else None
    return {"verdict": verdict, "before": before, "added": _cards(add)}


@register.inclusion_tag("content/parts/row.html")
def card_row(cards: str) -> dict[str, Any]:
    return {"cards": _cards(cards)}


@register.simple_tag(takes_context=True)
def points(context: Context, cards: str) -> int:
    """The value that all these cards share."""
    (value,) = {_rules(context, card).points_of([card]) for card in _cards(cards)}
    return value


@register.inclusion_tag("content/parts/scene.html", takes_context=True)
def scene(
    context: Context,
    *,
    hand: str,
    moves: str,
    ends: str,
    melds: str = "",
    pile: str = "",
    took_morto: bool = False,
) -> dict[str, Any]:
    """A position, and what comes of `moves`. It starts after the draw unless there is a pile."""
    rules = _rules(context, f"{hand} {melds} {pile}")
    laid = (read_meld(_cards(melds), rules),) if melds else ()
    start = Position(
        hands=(_cards(hand), ("3S",)),
        stock=("4S",),
        mortos=(("5S",),),
        pile=_cards(pile),
        melds=(laid, ()),
        took_morto=(took_morto, False),
        phase="draw" if pile else "play",
        rules=rules,
    )
    shown = {"start": start, "buried": range(len(start.pile) - len(start.pile_in_sight))}
    try:
        end = reduce(play, map(parse_move, moves.split(",")), start)
    except IllegalMoveError as error:
        _expect(ends, error.reason.code)
        return shown | {"refusal": _(str(error))}
    code, outcome = _outcome(start, end)
    _expect(ends, code)
    return shown | {"outcome": outcome, "afterwards": end.melds[0] if code == "taken" else ()}


@register.inclusion_tag("content/parts/scored_hand.html")
def scored_hand() -> dict[str, Any]:
    ours = ("3H 4H 5H 6H 7H 8H 9H", "QS KS AS")
    theirs = ("6C 7C 8C 2D TC JC QC",)
    start = Position(
        hands=(("4D",), _cards("JK AD 5S")),
        stock=("TH",),
        melds=tuple(
            tuple(read_meld(_cards(meld), OPEN) for meld in team) for team in (ours, theirs)
        ),
        took_morto=(True, False),
        rules=OPEN,
    )
    end = reduce(play, (Draw(), parse_move("add 0 TH"), Discard("4D")), start)
    _expect("out", _outcome(start, end)[0])
    sheets: list[Any] = [score_sheet(end, team) for team in TEAMS]
    labels = {
        "table": _("Cards on the table"),
        "canastras": _("Canastras"),
        "going_out": _("Going out"),
        "in_hand": _("Cards in hand"),
        "morto": _("Morto not taken"),
        "total": _("Total"),
    }
    lines = [(label, *(written(sheet[key]) for sheet in sheets)) for key, label in labels.items()]
    return {"position": end, "lines": lines}


def _outcome(start: Position, end: Position) -> tuple[str, str]:
    if end.went_out is not None:
        sentence = _("Play them and you are out: %(going_out_bonus)s points, and the hand is over.")
        return "out", sentence % figures(start.rules)
    if end.face_down:
        return "morto_face_down", _(
            "Lay and discard. The morto is yours, face down until your next turn."
        )
    if end.took_morto != start.took_morto:
        return "morto", _("Lay them all, pick up the morto at once, and carry on with your turn.")
    if start.pile and start.rules.closed_pile:
        buried = len(start.pile) - 1
        return "taken", ngettext(
            "The top card goes down, and the %(count)s card under it joins your hand.",
            "The top card goes down, and the %(count)s cards under it join your hand.",
            buried,
        ) % {"count": buried}
    gain = score_sheet(end, 0)["table"] - score_sheet(start, 0)["table"]
    return "laid", _("Take it, and %(points)s points go straight onto the table.") % {
        "points": gain
    }


def _rules(context: Context, cards: str) -> Rules:
    """The rules in force, whose deck must hold these cards."""
    rules: Rules = context["rules"]
    if missing := Counter(_cards(cards)) - Counter(rules.deck):
        raise UntrueExampleError(f"The deck has too few of {', '.join(missing)}.")
    return rules


def _cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def _expect(claimed: str, found: str) -> None:
    if claimed != found:
        raise UntrueExampleError(f"The page expects {claimed!r}; the rules say {found!r}.")
