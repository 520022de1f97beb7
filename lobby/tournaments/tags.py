from typing import Any

from django import template
from django.utils import timezone

from games.kinds import Kind
from games.visitors import person_of
from games.web.templatetags.slots import once_a_request

from ..members.models import Room
from ..real_cards.models import Pad
from .data import tournaments_of
from .in_room import OFFERED_FOR, tournaments_to_join
from .models import RoundTable, Tournament

register = template.Library()
register.filter(tournaments_to_join)


@register.simple_tag(takes_context=True)
@once_a_request
def round_table(context: Any) -> RoundTable | None:
    """Of this page's match."""
    if context["match"].kind != Kind.TOURNAMENT:
        return None
    tables = RoundTable.objects.filter(match=context["match"])
    return tables.select_related("round__tournament").first()


@register.filter
def table_of_pad(pad: Pad) -> RoundTable | None:
    tables = RoundTable.objects.filter(pad=pad).select_related("round__tournament")
    return tables.first() if pad.in_tournament else None


@register.simple_tag(takes_context=True)
def own_tournaments(context: Any) -> list[Tournament]:
    person, lately = person_of(context["request"]), timezone.now() - OFFERED_FOR
    theirs = tournaments_of(person).filter(active_at__gt=lately) if person else None
    return list(theirs.order_by("-active_at")[:3]) if theirs is not None else []


@register.filter
def latest_tournaments(room: Room) -> list[Tournament]:
    return list(Tournament.objects.filter(room=room).order_by("-pk")[:12])
