from itertools import pairwise
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_http_methods, require_safe

from games.rules import GAMES, Rules
from lobby.daily.diary import today_context
from lobby.home import home_context
from lobby.own_game import first_game
from lobby.scorepad import opening

from . import finder, search
from .figures import figures
from .pages import Page, menu
from .query import rules_asked


@require_safe
def show(request: HttpRequest, page: Page) -> HttpResponse:
    return _rendered(request, page)


@require_http_methods(["GET", "HEAD", "POST"])
def score_pad(request: HttpRequest, page: Page) -> HttpResponse:
    """Its form posts to the page's own address."""
    if request.method != "POST":
        return _rendered(request, page)
    return opening.start(request) or _rendered(request, page, status=400)


def _rendered(request: HttpRequest, page: Page, status: int = 200) -> HttpResponse:
    try:
        rules = page.rules or rules_asked(request.GET)
    except ValidationError as error:
        return _unknown_rules(request, error)
    context = _under(rules) | {
        "page": page,
        "next_page": dict(pairwise(menu("learn") + menu("games"))).get(page),
        "canonical": search.absolute_url(request, page.get_absolute_url()),
        "alternates": search.alternates(request, page),
        "structured_data": search.structured_data(request, page),
    }
    if page.name == "home":
        context |= home_context(request)
    if page.name == "daily":
        context |= today_context(request, rules.name if "rules" in request.GET else None)
    if page.name == "score":
        context |= opening.start_context(request)
    if page.name == "which":
        found = finder.search(request.GET)
        context |= {"found": found, "best": found.best(first_game(request))}
    response = render(request, f"content/{page.name}.html", context, status=status)
    patch_cache_control(response, private=True, no_cache=True)
    return response


@require_safe
def fragment(request: HttpRequest, template: str) -> HttpResponse:
    """Part of a page, for a script to put in place."""
    try:
        rules = rules_asked(request.GET)
    except ValidationError as error:
        return _unknown_rules(request, error)
    response = render(request, template, _under(rules))
    response["X-Robots-Tag"] = "noindex"
    return response


def _under(rules: Rules) -> dict[str, Any]:
    return {**figures(rules), "rules": rules, "games": GAMES}


def _unknown_rules(request: HttpRequest, error: ValidationError) -> HttpResponse:
    context = {"faults": error.messages, "games": GAMES}
    return render(request, "content/unknown_rules.html", context, status=400)
