"""What the frame of every page needs: menus, the other languages, and absolute addresses."""

import locale
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse, translate_url
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language, gettext, override, pgettext, to_locale
from django.utils.translation import gettext_lazy as _

from buracowise.language import ENGLISH, PARAMETER, language_tag, languages, preferred_language
from games.rules import Rules
from lobby.own_game import first_game

from ..pages import PAGES, menu
from ..search import absolute_url

register = template.Library()
register.simple_tag(menu)
register.simple_tag(first_game)

MORE_GAMES = {
    "trucowise": _("Trucowise (Argentine truco)"),
    "rookwise": _("Rookwise (chess)"),
    "gomowise": _("Gomowise (five in a row)"),
    "two_player": _("2-player games online"),
    "multiplayer": _("Multiplayer browser games"),
}


@register.filter
def game_page(rules: Rules) -> str:
    """The address of the first page in the menus that teaches the game."""
    pages = (page for page in PAGES if page.menu and page.rules and page.rules.name == rules.name)
    return next(pages).get_absolute_url()


@register.simple_tag
def more_games() -> list[tuple[str, str]]:
    """The name and address of each game that the operator has given an address."""
    addresses = settings.MORE_GAMES
    return [(str(name), addresses[key]) for key, name in MORE_GAMES.items() if addresses.get(key)]


@register.simple_tag
def other_languages(request: HttpRequest) -> list[dict[str, Any]]:
    """Where this page is in each other language, and whether to offer that one unasked."""
    # Only a page that was found, and fetched with GET, can be asked for again.
    found = request.method == "GET" and request.resolver_match
    path = request.path if found else reverse("content:home")
    query, preferred = request.GET.copy(), preferred_language(request)
    others = []
    for language in languages():
        if language == get_language():
            continue
        query[PARAMETER] = language
        url = f"{translate_url(path, language)}?{query.urlencode()}"
        with override(language):
            # Translators: Name your own language, here and in the offer.
            name = pgettext("this catalogue's language", "English")
            offer = gettext("See this page in English") if language == preferred != ENGLISH else ""
        others.append({"tag": language_tag(language), "url": url, "name": name, "offer": offer})
    return others


@register.simple_tag
def preview_locale() -> str:
    """Open Graph wants a territory, so "it" becomes it_IT."""
    return locale.normalize(to_locale(get_language() or ENGLISH)).partition(".")[0]


@register.simple_tag
def preview_image(request: HttpRequest) -> str:
    return absolute_url(request, static(_preview_file(get_language())))


@cache
def _preview_file(language: str) -> str:
    own = f"site/preview-{language}.png"
    return own if finders.find(own) else f"site/preview-{ENGLISH}.png"


@register.simple_tag
def page_url(request: HttpRequest) -> str:
    return absolute_url(request, escape_uri_path(request.path))
