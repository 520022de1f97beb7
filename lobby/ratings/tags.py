from typing import NamedTuple

from django import template

from games.visitors import person_of
from games.web.templatetags.slots import once_a_request

from .models import RatedSeat
from .stakes import cost_of_losing

register = template.Library()
register.simple_tag(person_of)


class Stake(NamedTuple):
    is_open: bool
    """Whether the match has yet to count."""
    cost: int | None
    """Of losing it, in points, unless they have hidden their rating."""


@register.simple_tag(takes_context=True)
@once_a_request
def table_stake(context: template.Context) -> Stake | None:
    """None for a watcher, and in a match that is not rated."""
    if context.get("watching"):
        return None
    rated = RatedSeat.objects.filter(match=context["match"], number=context["seat"]).first()
    if rated is None:
        return None
    return Stake(not rated.outcome, None if rated.person.hides_rating else cost_of_losing(rated))
