"""The topics that a socket follows in this process, and the one loop that keeps them true.

A topic is read when there is news of it. Otherwise the loop's few queries serve them all.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from django.utils import timezone, translation

from games.web import relay
from games.web.database import DatabaseThread, DatabaseUnavailableError, in_background, on_schedule
from games.web.socket import FORBIDDEN, SiteSocket
from games.web.tasks import spawn

from . import jobs, topics
from .feed import Feed, ShutOutError

logger = logging.getLogger(__name__)

TICK_SECONDS, CHECK_SECONDS = 1, 3.5
SHORTEST_GAP_SECONDS, GAP_FOR_EACH_FEED = 0.1, 0.002
"""Between two readings of a topic, so that a crowd arriving costs a few and not one each."""


class FollowingSocket(SiteSocket):
    _feeds: list[Feed] | None = None

    async def follow(self, feeds: list[Feed]) -> None:
        self._feeds = []
        self.last_texts: dict[type[Feed], str] = {}
        for feed in feeds:
            is_there = any(each.presence and each.topic == feed.topic for each in self._feeds)
            feed.presence = None if is_there else feed.presence
            if feed.presence:
                await in_background(partial(topics.enter, feed.presence))
            self._feeds.append(feed)
        for feed in feeds:
            if feed.topic not in _followed:
                _followed[feed.topic] = _Followed(feed.topic)
            _followed[feed.topic].sockets[feed] = self
            _followed[feed.topic].refresh()

    def dismiss(self, hung_up: bool) -> None:
        super().dismiss(hung_up)
        for feed in self._feeds or ():
            if followed := _followed.get(feed.topic):
                followed.drop(feed)
            # A restart is nobody's absence.
            if feed.presence and hung_up:
                spawn(_quietly(in_background, partial(topics.leave, feed.presence)))


class _Followed:
    def __init__(self, name: str) -> None:
        self.name = name
        self.sockets: dict[Feed, FollowingSocket] = {}
        self.version: object = None
        self.again_at: datetime | None = None
        self._is_stale = self._is_refreshing = False
        relay.follow(name, self._on_news)

    def drop(self, feed: Feed) -> None:
        if self.sockets.pop(feed, None) and not self.sockets:
            relay.unfollow(self.name, self._on_news)
            del _followed[self.name]

    def refresh(self) -> None:
        self._is_stale, self.again_at = True, None
        if not self._is_refreshing:
            self._is_refreshing = True
            spawn(self._refresh_while_stale())

    async def _on_news(self, news: relay.News) -> None:
        self.refresh()

    async def _refresh_while_stale(self) -> None:
        try:
            while self._is_stale and self.sockets:
                # If the reading fails, the next check finds a version that is not this one.
                self._is_stale, self.version = False, None
                with suppress(DatabaseUnavailableError):
                    await self._tell(dict(self.sockets))
                await asyncio.sleep(SHORTEST_GAP_SECONDS + GAP_FOR_EACH_FEED * len(self.sockets))
        finally:
            self._is_refreshing = False

    async def _tell(self, sockets: dict[Feed, FollowingSocket]) -> None:
        self.version, texts = await in_background(partial(self._read, sockets))
        self.again_at = min(filter(None, (feed.again_at for feed in sockets)), default=None)
        for feed, socket in sockets.items():
            if feed not in texts:
                await socket.close(FORBIDDEN)
            elif (text := texts[feed]) and text != socket.last_texts.get(type(feed)):
                socket.last_texts[type(feed)] = text
                await socket.send_text(text)

    def _read(self, sockets: dict[Feed, FollowingSocket]) -> tuple[object, dict[Feed, str | None]]:
        """The topic's version, and a text for each feed that is not shut out."""
        version, texts = topics.versions_of([self.name])[self.name], {}
        states: dict[Any, Any] = {}
        for feed, socket in sockets.items():
            read = type(feed).read
            if read not in states:
                states[read] = read([each for each in sockets if type(each).read is read])
            with suppress(ShutOutError), translation.override(socket.language):
                texts[feed] = feed.text(states[read])
        return version, texts


_followed: dict[str, _Followed] = {}


async def run_for_ever() -> None:
    called, checked_at = asyncio.Event(), time.monotonic()

    async def on_call(news: relay.News) -> None:
        called.set()

    relay.follow(jobs.TOPIC, on_call)
    while True:
        await asyncio.sleep(TICK_SECONDS / 4)
        with suppress(TimeoutError):
            await asyncio.wait_for(called.wait(), TICK_SECONDS * 3 / 4)
        called.clear()
        await _quietly(on_schedule, jobs.run_due)
        now = timezone.now()
        for followed in _followed.values():
            if followed.again_at and followed.again_at <= now:
                followed.refresh()
        if _followed and time.monotonic() - checked_at > CHECK_SECONDS:
            checked_at = time.monotonic()
            with suppress(DatabaseUnavailableError):
                await _check(dict(_followed))


async def _check(followed: dict[str, _Followed]) -> None:
    """Vouch for everyone here, and make up for lost news."""
    feeds = (feed for each in followed.values() for feed in each.sockets)
    here = [feed.presence.pk for feed in feeds if feed.presence]
    await _quietly(on_schedule, partial(topics.vouch_for, here))
    for name, version in (await on_schedule(partial(topics.versions_of, list(followed)))).items():
        if version != followed[name].version:
            followed[name].refresh()


async def _quietly(thread: DatabaseThread, work: Callable[[], object]) -> None:
    """For work that is tried again, or that a lapse makes up for."""
    try:
        await thread(work)
    except DatabaseUnavailableError:
        pass
    except Exception:
        logger.exception("Work in the background failed")
