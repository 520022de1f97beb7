from typing import Any

from django import template
from django.db.models import F

from games.web.templatetags.slots import once_a_request

from .access import Access, access_from
from .models import Room

register = template.Library()


@register.simple_tag(takes_context=True)
@once_a_request
def table_access(context: Any) -> Access | None:
    """What the visitor is to the room of this page's match, if it has one that they may enter.

    The room is given the match's `table_number`.
    """
    if "access" in context:
        return context["access"]  # type: ignore[no-any-return]
    rooms = Room.objects.filter(matches__match=context["match"])
    room = rooms.annotate(table_number=F("matches__table")).first()
    access = access_from(context["request"], room) if room else None
    return access if access and access.may_enter else None
