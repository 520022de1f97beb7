from typing import Any

from django import template

from games.visitors import person_of

from ..members.models import Room
from ..real_cards.models import Pad
from .sheet import with_seats

register = template.Library()

PADS_OFFERED = 2
ROOMS_PADS_OFFERED = 8


@register.simple_tag(takes_context=True)
def own_unfinished_pads(context: Any) -> list[Pad]:
    return list(with_seats().of(person_of(context["request"])).to_continue()[:PADS_OFFERED])


@register.filter
def unfinished_pads(room: Room) -> list[Pad]:
    pads = with_seats().filter(room=room).to_continue().order_by("-active_at")
    return list(pads[:ROOMS_PADS_OFFERED])
