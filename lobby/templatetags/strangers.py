"""For the parts that pairing and ratings add to other pages."""

from typing import NamedTuple

from django import template

from games.people import Person
from games.visitors import person_of

from ..pairing.status import is_looking
from ..ratings.models import RatedSeat
from ..ratings.stakes import cost_of_losing

register = template.Library()


class AtTable(NamedTuple):
    is_rated: bool
    at_stake: bool
    """Whether it has yet to count."""
    cost: int | None
    """Of losing it, in points, unless they have hidden their rating."""
    warns_of_hint: bool
    is_looking: bool
    has_strangers: bool


@register.simple_tag(takes_context=True)
def at_table(context: template.Context) -> AtTable | None:
    """None for a watcher."""
    request, match = context["request"], context["match"]
    if context.get("watching"):
        return None
    if not hasattr(request, "at_table"):
        rated = RatedSeat.objects.filter(match=match, number=context["seat"]).first()
        at_stake = rated is not None and not rated.outcome
        request.at_table = AtTable(
            is_rated=rated is not None,
            at_stake=at_stake,
            cost=cost_of_losing(rated) if rated and not rated.person.hides_rating else None,
            warns_of_hint=at_stake and not match.hands.filter(hinted=True).exists(),
            is_looking=is_looking(person_of(request)),
            has_strangers=match.seats.filter(stranger=True).exists(),
        )
    found: AtTable = request.at_table
    return found


@register.simple_tag(takes_context=True)
def own_person(context: template.Context) -> Person | None:
    return person_of(context["request"])
