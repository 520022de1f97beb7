"""What the frame of every page needs: menus, the other language, and absolute addresses."""

from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse, translate_url
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from buracowise.language import ENGLISH, PARAMETER, PORTUGUESE, preferred_language
from games.rules import OPEN, Rules

from ..pages import menu
from ..search import absolute_url

register = template.Library()
register.simple_tag(menu)

MORE_GAMES = {
    "trucowise": _("Trucowise (Argentine truco)"),
    "rookwise": _("Rookwise (chess)"),
    "gomowise": _("Gomowise (five in a row)"),
    "two_player": _("2-player games online"),
    "multiplayer": _("Multiplayer browser games"),
}


@register.filter
def game_page(rules: Rules) -> str:
    """The address of the page that teaches the game."""
    return reverse("content:rules" if rules.name == OPEN.name else f"content:{rules.name}")


@register.simple_tag
def more_games() -> list[tuple[str, str]]:
    """The name and address of each game that the operator has given an address."""
    addresses = settings.MORE_GAMES
    return [(str(name), addresses[key]) for key, name in MORE_GAMES.items() if addresses.get(key)]


@register.simple_tag
def other_language(request: HttpRequest) -> dict[str, Any]:
    """Where this page is in the other language, and whether to offer it unasked."""
    other = ENGLISH if get_language() == PORTUGUESE else PORTUGUESE
    query = request.GET.copy()
    query[PARAMETER] = other
    # Only a page that was found, and fetched with GET, can be asked for again.
    found = request.method == "GET" and request.resolver_match
    path = translate_url(request.path if found else reverse("content:home"), other)
    return {
        "url": f"{path}?{query.urlencode()}",
        "offered": other == PORTUGUESE == preferred_language(request),
    }


@register.simple_tag
def preview_image(request: HttpRequest) -> str:
    return absolute_url(request, static(f"site/preview-{get_language()}.png"))


@register.simple_tag
def page_url(request: HttpRequest) -> str:
    return absolute_url(request, escape_uri_path(request.path))
