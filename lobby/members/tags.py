from typing import Any

from django import template

from .access import Access, access_from
from .models import Room

register = template.Library()


@register.simple_tag(takes_context=True)
def table_access(context: Any) -> Access | None:
    """What the visitor is to the room of this page's match, if it has one that they may enter."""
    if "access" in context:
        return context["access"]  # type: ignore[no-any-return]
    request = context["request"]
    if not hasattr(request, "table_access"):
        room = Room.objects.filter(matches__match=context["match"]).first()
        request.table_access = room and access_from(request, room)
    access: Access | None = request.table_access
    return access if access and access.may_enter else None
