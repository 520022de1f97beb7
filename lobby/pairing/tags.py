from typing import NamedTuple

from django import template

from games.visitors import person_of

from . import status

register = template.Library()


class AtTable(NamedTuple):
    is_looking: bool
    has_strangers: bool


@register.simple_tag(takes_context=True)
def is_looking(context: template.Context) -> bool:
    return status.is_looking(person_of(context["request"]))


@register.simple_tag(takes_context=True)
def at_table(context: template.Context) -> AtTable | None:
    """None for a watcher."""
    request, match = context["request"], context["match"]
    if context.get("watching"):
        return None
    if not hasattr(request, "at_table"):
        request.at_table = AtTable(is_looking(context), match.seats.filter(stranger=True).exists())
    found: AtTable = request.at_table
    return found
