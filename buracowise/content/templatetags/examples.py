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
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.rules import Meld, Rules
from games.rules.cards import Cards, parse_card
from games.rules.meld_faults import read_meld
from games.rules.moves import Discard, parse_move
from games.rules.position import TEAMS, Position
from games.rules.refusals import IllegalMoveError
from games.rules.scoring import score_sheet
from games.rules.turn import play
from games.score_terms import SCORE_LINES, term

from ..figures import figures, written
from ..outcome import outcome
from ..verdict import judge

register = template.Library()


class UntrueExampleError(Exception):
    """A page says something that the rules do not."""


@register.simple_tag
def include_under(rules: Rules, name: str) -> SafeString:
    """A template whose figures and examples follow other rules than its page's."""
    return render_to_string(name, figures(rules) | {"rules": rules})


@register.inclusion_tag("content/parts/example.html", takes_context=True)
def example(context: Context, cards: str, *, reads: str, add: str = "") -> dict[str, Any]:
    """A meld, or cards added to one. `reads` is the `Verdict.code` expected."""
    rules = _rules(context, f"{cards} {add}")
    verdict = judge(_cards(cards), rules, _cards(add))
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
    stock: str = "",
    took_morto: bool = False,
) -> dict[str, Any]:
    """A position, and what comes of `moves`. It starts after the draw unless it shows a pile or
    the first cards of the stock. Where the rules have an opening, the team is vulnerable."""
    rules = _rules(context, f"{hand} {melds} {pile} {stock}")
    start = Position(
        hands=(_cards(hand), ("4S",)),
        stock=_cards(stock) + ("4S",) * (rules.dead_stock + 1),
        mortos=(("5S",),),
        pile=_cards(pile),
        melds=(_melds(melds, rules), ()),
        took_morto=(took_morto, False),
        phase="draw" if pile or stock else "play",
        rules=rules,
        vulnerable=(bool(rules.opening), False),
    )
    buried = range(len(start.pile) - len(start.pile_in_sight))
    shown = {"start": start, "buried": buried, "drawn": _cards(stock)}
    try:
        end = reduce(play, map(parse_move, moves.split(",")), start)
    except IllegalMoveError as error:
        _expect(ends, error.reason.code)
        return shown | {"refusal": _(error.reason.sentence(rules.terms))}
    code, sentence = outcome(start, end)
    _expect(ends, code)
    afterwards = end.melds[0] if code in ("taken", "opened") else ()
    return shown | {"outcome": sentence, "afterwards": afterwards, "threes": end.threes[0]}


@register.inclusion_tag("content/parts/scored_hand.html", takes_context=True)
def scored_hand(
    context: Context, *, ours: str, theirs: str, left: str, threes: str = "/"
) -> dict[str, Any]:
    """We have gone out, and they never took a morto. A slash parts melds, and the teams' 3s."""
    rules = _rules(context, f"{ours} {theirs} {left} {threes}")
    start = Position(
        hands=(("4D",), _cards(left)),
        stock=(),
        melds=(_melds(ours, rules), _melds(theirs, rules)),
        threes=tuple(map(_cards, threes.split("/"))),
        took_morto=(True, False),
        phase="play",
        rules=rules,
    )
    end = play(start, Discard("4D"))
    sheets: list[Any] = [score_sheet(end, team) for team in TEAMS]
    lines = [
        (term(rules, line), *(written(sheet[line]) for sheet in sheets))
        for line in SCORE_LINES
        if line in sheets[0]
    ]
    return {"position": end, "lines": lines}


@register.inclusion_tag("content/parts/bonuses.html", takes_context=True)
def bonuses(context: Context) -> dict[str, Any]:
    rules: Rules = context["rules"]
    lines = [(term(rules, kind), bonus) for kind, bonus in rules.canastra_bonuses.items()]
    if rules.special_threes:
        lines.append((_("Each red 3, with a canastra"), rules.red_three_bonus))
        lines.append((_("Each red 3, with no canastra"), -rules.red_three_bonus))
    lines.append((term(rules, "going_out"), rules.going_out_bonus))
    lines.append((term(rules, "morto"), -rules.morto_penalty))
    return {"lines": [(label, written(points)) for label, points in lines]}


def _rules(context: Context, cards: str) -> Rules:
    """The rules in force, whose deck must hold these cards."""
    rules: Rules = context["rules"]
    if missing := Counter(_cards(cards)) - Counter(rules.deck):
        raise UntrueExampleError(f"The deck has too few of {', '.join(missing)}.")
    return rules


def _cards(text: str) -> Cards:
    return tuple(map(parse_card, text.replace("/", " ").split()))


def _melds(text: str, rules: Rules) -> tuple[Meld, ...]:
    return tuple(read_meld(_cards(meld), rules) for meld in text.split("/") if meld)


def _expect(claimed: str, found: str) -> None:
    if claimed != found:
        raise UntrueExampleError(f"The page expects {claimed!r}; the rules say {found!r}.")
