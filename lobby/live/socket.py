"""The lobby's one socket. It only sends: what people do is posted. See docs/architecture.md."""

from functools import partial

from django.http import HttpRequest

from games.web.database import in_background
from games.web.limits import LimitReachedError
from games.web.socket import FLOODING, FORBIDDEN, TRY_AGAIN

from .feed import OPENERS, Feed, ShutOutError
from .hub import FollowingSocket

PING, PONG = '{"type":"ping"}', '{"type":"pong"}'
MOST_ADDRESSES = 4


class LobbySocket(FollowingSocket):
    async def admit(self, request: HttpRequest) -> None:
        addresses = [self.scope["url_route"]["kwargs"]["address"], *request.GET.getlist("also")]
        try:
            feeds = await in_background(partial(_open, request, addresses[:MOST_ADDRESSES]))
        except (ShutOutError, LimitReachedError):
            await self.close(FORBIDDEN)
            return
        if await self.count_for(feeds[0].owner):
            await self.follow(feeds)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.messages.spend():
            await self.close(FLOODING)
        elif text_data == PING:
            await self.send_text(PONG)

    async def on_login_changed(self) -> None:
        """They may be another person now."""
        await self.close(TRY_AGAIN)


def _open(request: HttpRequest, addresses: list[str]) -> list[Feed]:
    """The first address must have some."""
    feeds: list[Feed] = []
    for address in dict.fromkeys(addresses):
        kind, _, key = address.partition("/")
        feeds += [feed for opener in OPENERS.get(kind, ()) for feed in opener(request, key)]
        if not feeds:
            raise ShutOutError
    return feeds
