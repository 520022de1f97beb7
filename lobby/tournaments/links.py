"""Private links. Each keeps its token in the fragment, which no log or link preview sees."""

import hmac
import re

from django.http import HttpRequest

from games.web.links import shareable_url

from .models import Player, Tournament

PRIVATE_LINK = re.compile(
    r"/(?P<use>return|substitute|organise)/?(?:\?for=\d+)?(?:#|%23)(?P<token>[\w-]+)", re.ASCII
)
TABLE_LINK = re.compile(r"/tables/\d+/?(?:#|%23)(\w+)", re.ASCII)


def public_link(request: HttpRequest, tournament: Tournament) -> str:
    return shareable_url(request, tournament.get_absolute_url())


def organisers_link(request: HttpRequest, tournament: Tournament) -> str:
    return f"{public_link(request, tournament)}organise/#{tournament.token}"


def players_link(request: HttpRequest, tournament: Tournament, player: Player, use: str) -> str:
    """Its query lets the page say whose place it gives."""
    return f"{public_link(request, tournament)}{use}/?for={player.pk}#{player.token}"


def tables_link(request: HttpRequest, tournament: Tournament, number: int) -> str:
    return f"{public_link(request, tournament)}tables/{number}/#{table_token(tournament, number)}"


def table_token(tournament: Tournament, number: int) -> str:
    """The same in every round, so that its code is printed once."""
    return hmac.new(tournament.token.encode(), str(number).encode(), "sha256").hexdigest()[:16]
