"""The try-a-sequence box: cards to tick, and what a game makes of them."""

from collections import Counter
from typing import Any

from django import template
from django.http import QueryDict

from games.rules import GAMES, PLACES, Rules

from ..verdict import judge

register = template.Library()

SEVENS = ("7S", "7S", "7D", "7D", "7C", "7C")
PICKER = (*(f"{rank}H" for rank in PLACES), "2H", "2S", "JK", "JK", *SEVENS)
"""A whole suit, a canastra of one rank, and enough besides to break each rule."""


@register.inclusion_tag("content/parts/picker.html")
def card_picker(query: QueryDict) -> dict[str, Any]:
    return {"cards": _ticked(query)}


@register.inclusion_tag("content/parts/example.html")
def verdict(query: QueryDict, rules: Rules) -> dict[str, Any]:
    """The verdict on the cards ticked. The box shows no house rules, so it follows none."""
    cards = tuple(card for card, picked in _ticked(query) if picked)
    return {"verdict": judge(cards, GAMES[rules.name]) if cards else None}


def _ticked(query: QueryDict) -> list[tuple[str, bool]]:
    """Each card of the picker, and whether the query picks it. Anything else is ignored."""
    asked = Counter(query.getlist("card"))
    return [(card, PICKER[:at].count(card) < asked[card]) for at, card in enumerate(PICKER)]
