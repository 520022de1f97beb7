from itertools import pairwise
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from lobby.home import home_context

from . import search
from .figures import figures
from .pages import Page, menu


@require_safe
def show(request: HttpRequest, page: Page) -> HttpResponse:
    learning = menu("learn")
    context: dict[str, Any] = {
        **figures(),
        "page": page,
        "next_page": dict(pairwise(learning)).get(page),
        "canonical": search.absolute_url(request, page.get_absolute_url()),
        "alternates": search.alternates(request, page),
        "structured_data": search.structured_data(request, page),
    }
    if page.name == "home":
        context |= home_context(request)
    response = render(request, f"content/{page.name}.html", context)
    patch_cache_control(response, private=True, no_cache=True)
    return response


@require_safe
def fragment(request: HttpRequest, template: str) -> HttpResponse:
    """Part of a page, for a script to put in place."""
    response = render(request, template, figures())
    response["X-Robots-Tag"] = "noindex"
    return response
