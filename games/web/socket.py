"""What every socket of the site has in common: who is there, and what they may send."""

import io
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import msgspec
from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from . import logins
from .database import DatabaseUnavailableError, on_arrival
from .sessions import SessionStore
from .token_bucket import BucketsByBrowser, TokenBucket

TRY_AGAIN = 4013
FLOODING = 4008
FORBIDDEN = 4403
TOO_MANY_SOCKETS = 4429

SOCKETS_PER_PLAYER = 20

_connections = BucketsByBrowser(120, seconds=60)
_sockets_of: Counter[Hashable] = Counter()


def encode(message: dict[str, Any]) -> str:
    return msgspec.json.encode(message).decode()


class SiteSocket(AsyncWebsocketConsumer):
    """By itself it turns everyone away; a subclass's `admit` lets people in."""

    language = settings.LANGUAGE_CODE
    closed = False
    _owner: Hashable = None

    async def admit(self, request: HttpRequest) -> None:
        """The request has its session and user, already loaded."""
        await self.close(FORBIDDEN)

    def dismiss(self, hung_up: bool) -> None:
        """Undo what `admit` did. `hung_up` is false when it is the server that is stopping."""

    async def on_login_ended(self) -> None:
        await self.close(FORBIDDEN)

    async def on_login_changed(self) -> None:
        """The session goes on, perhaps as an account."""

    async def __call__(self, scope: Any, receive: Callable[..., Any], send: Any) -> None:
        """News comes through `relay`, so a socket has no channel of its own to wait on.

        Channels would also visit its database thread on every message, and skip `disconnect()`
        when a handler raises.
        """
        self.scope, self.base_send, hung_up = scope, send, True
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
        except BaseException as error:
            hung_up = isinstance(error, Exception)
            raise
        finally:
            self.closed = True
            self._uncount()
            logins.unwatch(self)
            self.dismiss(hung_up)

    async def connect(self) -> None:
        request = ASGIRequest({**self.scope, "method": "GET"}, io.BytesIO())
        if not _from_our_pages(request):
            await self.close()
            return
        self.language = get_language_from_request(request)
        self.messages = TokenBucket(100, seconds=5)
        await self.accept()
        if not _connections.of(request).spend():
            await self.close(TRY_AGAIN)
            return
        try:
            await on_arrival(lambda: _identify(request))
            await self.admit(request)
            logins.watch(request, self)
        except DatabaseUnavailableError:
            await self.close(TRY_AGAIN)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        if not self.closed:
            self.closed = True
            await super().close(code, reason)

    async def send_text(self, text: str) -> None:
        # A peer that is hanging up must not keep the others from their messages.
        with suppress(Disconnected):
            if not self.closed:
                await self.send(text)

    async def send_json(self, message: dict[str, Any]) -> None:
        await self.send_text(encode(message))

    async def count_for(self, owner: Hashable) -> bool:
        """Count this socket against a player or an address; close it if that is one too many."""
        if _sockets_of[owner] >= SOCKETS_PER_PLAYER * settings.LIMIT_FACTOR:
            await self.close(TOO_MANY_SOCKETS)
            return False
        _sockets_of[owner] += 1
        self._owner = owner
        return True

    def _uncount(self) -> None:
        if self._owner is not None:
            _sockets_of[self._owner] -= 1
            if not _sockets_of[self._owner]:
                del _sockets_of[self._owner]


def _from_our_pages(request: ASGIRequest) -> bool:
    """Browsers always name the page's origin; other programs have no borrowed cookie to abuse."""
    origin = request.headers.get("Origin")
    try:
        host = request.get_host()
        return not origin or origin == settings.SITE_URL or urlsplit(origin).netloc == host
    except (DisallowedHost, ValueError):
        return False


def _identify(request: ASGIRequest) -> None:
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    request.user = get_user(request)
