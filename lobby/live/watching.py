"""The socket of a table's watcher. The feature that made the match says who may watch it."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.live.watching import WatcherSocket
from games.models import Match, Mode
from games.web.database import in_background
from games.web.socket import FORBIDDEN

from .feed import Feed, ShutOutError
from .hub import FollowingSocket

Opener: TypeAlias = Callable[[HttpRequest, str], Feed | None]

_openers: list[Opener] = []


def watchers_feed(opener: Opener) -> Opener:
    """Register what gives the feed that holds a match's watcher, or None if it is not its match."""
    _openers.append(opener)
    return opener


def watchers_context(match: Match) -> dict[str, Any]:
    """For a page that extends `games/table.html`."""
    team = _("Team %(number)s") if match.mode == Mode.TWO_VS_TWO else _("Side %(number)s")
    us, them = (team % {"number": number} for number in (1, 2))
    return {"match": match, "watching": True, "us": us, "them": them}


class WatchConsumer(FollowingSocket, WatcherSocket):
    async def admit(self, request: HttpRequest) -> None:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        try:
            feed = await in_background(partial(_open, request, match_id))
        except ShutOutError:
            await self.close(FORBIDDEN)
            return
        if await self.count_for(feed.owner) and await self.watch(match_id):
            await self.follow([feed])


def _open(request: HttpRequest, match_id: str) -> Feed:
    for opener in _openers:
        if feed := opener(request, match_id):
            return feed
    raise ShutOutError
