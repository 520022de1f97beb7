"""A room's link, and the preview that a chat app draws for it, in the invitation's language."""

from typing import Any

import segno
from django.conf import settings
from django.http import HttpRequest

from games.web.links import shareable_url

from .models import Room


def invitation_link(request: HttpRequest, room: Room, language: str) -> str:
    """The bare link speaks the host's language. Someone who invites in another says so."""
    query = "" if language == room.language else f"?lang={language}"
    return shareable_url(request, room.get_absolute_url() + query)


def qr_code(link: str) -> str:
    return segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3)


def preview_of(request: HttpRequest, room: Room) -> dict[str, Any]:
    """The context of `rooms/preview.html`. A chat app's fetch names no language of its own."""
    asked = request.GET.get("lang", "")
    language = asked if asked in dict(settings.LANGUAGES) else room.language
    host_names = room.members.admitted().order_by("-is_host", "pk").values_list("name", flat=True)
    return {
        "room": room,
        "rules": room.settings.rules,
        "preview_language": language,
        "preview_url": invitation_link(request, room, language),
        "host_name": "" if room.kept else host_names.first(),
    }
