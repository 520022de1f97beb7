"""Private links. Each keeps its token in the fragment, which no log or link preview sees."""

import re

from django.http import HttpRequest

from games.web.links import shareable_url

from .models import Tournament

PRIVATE_LINK = re.compile(
    r"/(?P<use>return|substitute|organise)/?(?:#|%23)(?P<token>[\w-]+)", re.ASCII
)


def public_link(request: HttpRequest, tournament: Tournament) -> str:
    return shareable_url(request, tournament.get_absolute_url())


def private_link(request: HttpRequest, tournament: Tournament, use: str, token: str) -> str:
    return f"{public_link(request, tournament)}{use}/#{token}"
