"""A socket lasts only as long as the session that let it in.

Views that end a login say so at once. A check every few seconds covers lost news, and whatever is
done from outside, such as `changepassword`.
"""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol

from asgiref.sync import async_to_sync
from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.http import HttpRequest

from . import relay
from .database import DatabaseUnavailableError, key_list, on_schedule
from .sessions import alias_of, continuation_of
from .tasks import spawn

CHECK_SECONDS = 4
_TOPIC = "logins"


class Socket(Protocol):
    async def on_login_ended(self) -> None: ...

    async def on_login_changed(self) -> None: ...


class Login(NamedTuple):
    """A guest's has only a session."""

    session_key: str
    alias: str
    user_id: int | None
    password: str | None

    @classmethod
    def of(cls, session_key: str, user: Any) -> "Login":
        user_id, password = getattr(user, "pk", None), getattr(user, "password", None)
        return cls(session_key, alias_of(session_key), user_id, password)


_watched: dict[Socket, Login] = {}
_checking: asyncio.Task[None] | None = None


def watch(request: HttpRequest, socket: Socket) -> None:
    global _checking
    if key := request.session.session_key:
        _watched[socket] = Login.of(key, request.user)
        if _checking is None or _checking.done():
            _checking = spawn(_check_while_needed())


def unwatch(socket: Socket) -> None:
    _watched.pop(socket, None)


def announce_change(request: HttpRequest, user_id: int | None = None) -> None:
    """Have the sockets of this browser, and those of that account, checked now."""
    if request.session.modified and not request.session.is_empty():
        request.session.save()
    alias = alias_of(request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""))
    async_to_sync(relay.publish)(_TOPIC, {"alias": alias, "user_id": user_id})


async def _check_while_needed() -> None:
    relay.follow(_TOPIC, _on_news)
    try:
        while _watched:
            await asyncio.sleep(CHECK_SECONDS)
            await _check(dict(_watched))
    finally:
        relay.unfollow(_TOPIC, _on_news)


async def _on_news(news: relay.News) -> None:
    def is_named(login: Login) -> bool:
        return login.alias == news["alias"] or login.user_id == (news["user_id"] or 0)

    if named := {socket: login for socket, login in _watched.items() if is_named(login)}:
        await _check(named)


async def _check(logins: dict[Socket, Login]) -> None:
    with suppress(DatabaseUnavailableError):
        changes = await on_schedule(partial(_changes_among, set(logins.values())))
        for socket, login in logins.items():
            if login in changes and socket in _watched:
                if renewed := changes[login]:
                    _watched[socket] = renewed
                    await socket.on_login_changed()
                else:
                    await socket.on_login_ended()


def _changes_among(logins: set[Login]) -> dict[Login, Login | None]:
    """What each login that has changed is now: None if it has ended."""
    sessions = Session.objects.filter(pk__in=key_list([login.session_key for login in logins]))
    keys = set(sessions.values_list("pk", flat=True))
    users = _users().filter(pk__in=[login.user_id for login in logins if login.user_id])
    passwords = dict(users.values_list("pk", "password"))
    return {
        login: _renewed(login)
        for login in logins
        if login.session_key not in keys or passwords.get(login.user_id) != login.password
    }


def _renewed(login: Login) -> Login | None:
    """Django's `get_user` would also empty the session, perhaps while a page is saving it."""
    session = continuation_of(login.session_key)
    if session is None or session.session_key is None:
        return None
    if auth.SESSION_KEY not in session:
        return Login.of(session.session_key, None)
    user = _users().filter(pk=session[auth.SESSION_KEY]).first()
    is_valid = user and user.get_session_auth_hash() == session.get(auth.HASH_SESSION_KEY)
    return Login.of(session.session_key, user) if is_valid else None


def _users() -> Any:
    return auth.get_user_model().objects.filter(is_active=True)
