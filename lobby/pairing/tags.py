from typing import NamedTuple

from django import template

from games.visitors import person_of
from games.web.templatetags.slots import once_a_request

from . import status

register = template.Library()


class AtTable(NamedTuple):
    is_looking: bool
    has_strangers: bool


@register.simple_tag(takes_context=True)
def is_looking(context: template.Context) -> bool:
    return status.is_looking(person_of(context["request"]))


@register.simple_tag(takes_context=True)
@once_a_request
def at_table(context: template.Context) -> AtTable | None:
    """None for a watcher."""
    if context.get("watching"):
        return None
    return AtTable(is_looking(context), context["match"].seats.filter(stranger=True).exists())
