"""For a room's pages, and the slots that it fills at its tables."""

from django import template
from django.utils.translation import gettext as _

from ..models import RoomMatch
from ..rooms.access import Access, access_from

register = template.Library()


@register.simple_tag(takes_context=True)
def table_access(context: template.Context) -> Access | None:
    """What the visitor is to the room of this page's match, if it has one that they may enter."""
    if "access" in context:
        return context["access"]  # type: ignore[no-any-return]
    request = context["request"]
    if not hasattr(request, "table_access"):
        played = RoomMatch.objects.filter(match=context["match"]).select_related("room").first()
        request.table_access = played and access_from(request, played.room)
    access: Access | None = request.table_access
    return access if access and access.may_enter else None


@register.filter
def name_of(names: dict[int, str], member_id: int) -> str:
    return names.get(member_id) or _("Someone")
