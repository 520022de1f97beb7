"""News about a topic, such as a table or a room, for whoever follows it in any process.

Followers in this process are called directly. The others are reached through the channel layer,
on one channel for the whole process. That may lose news, so news never carries state: it only
says that there is something to read, and followers also look for themselves now and then.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeAlias

from channels.layers import get_channel_layer
from django.conf import settings

from .tasks import spawn

News: TypeAlias = dict[str, Any]
Follower: TypeAlias = Callable[[News], Awaitable[None]]

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 2

_followers: dict[str, list[Follower]] = {}
_loop: asyncio.AbstractEventLoop | None = None


def start() -> None:
    global _loop
    _loop = asyncio.get_running_loop()


def follow(topic: str, follower: Follower) -> None:
    _followers.setdefault(topic, []).append(follower)
    _tell_other_processes(topic, None)


def unfollow(topic: str, follower: Follower) -> None:
    _followers[topic].remove(follower)
    if not _followers[topic]:
        del _followers[topic]
        _tell_other_processes(topic, None)


async def publish(topic: str, news: News) -> None:
    _tell_other_processes(topic, news)
    await _deliver(topic, news)


def publish_soon(topic: str, news: News) -> None:
    """From any thread. A management command has nobody to tell: the followers find out."""
    if _loop:
        _loop.call_soon_threadsafe(lambda: spawn(publish(topic, news)))


async def _deliver(topic: str, news: News) -> None:
    for follower in tuple(_followers.get(topic, ())):
        await follower(news)


def _tell_other_processes(topic: str, news: News | None) -> None:
    if settings.REDIS_URL:
        with suppress(asyncio.QueueFull):
            _link(asyncio.get_running_loop()).outbox.put_nowait((topic, news))


class _Link:
    """This process's end of the channel layer. It works from a queue, so no move waits for it."""

    def __init__(self) -> None:
        self.outbox: asyncio.Queue[tuple[str, News | None]] = asyncio.Queue(10_000)
        """News to send, or None where a topic's followers have changed."""
        self._layer: Any = get_channel_layer()
        self._channel = ""
        self._joined: set[str] = set()
        spawn(self._send_for_ever())

    async def _send_for_ever(self) -> None:
        while True:
            topic, news = await self.outbox.get()
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._send(topic, news)
            except Exception as error:
                logger.warning("The channel layer failed: %r", error)
                await asyncio.sleep(1)
                self._start_over()

    async def _send(self, topic: str, news: News | None) -> None:
        if not self._channel:
            self._channel = await self._layer.new_channel()
            spawn(self._receive_for_ever())
        if news is not None:
            message = {"type": "news", "topic": topic, "news": news, "from": self._channel}
            await self._layer.group_send(topic, message)
        elif topic in _followers:
            await self._layer.group_add(topic, self._channel)
            self._joined.add(topic)
        else:
            self._joined.discard(topic)
            await self._layer.group_discard(topic, self._channel)

    def _start_over(self) -> None:
        """Drop old news, and queue whatever joining and leaving is still owed."""
        self.outbox = asyncio.Queue(self.outbox.maxsize)
        for topic in self._joined ^ _followers.keys():
            _tell_other_processes(topic, None)

    async def _receive_for_ever(self) -> None:
        while True:
            message = await self._layer.receive(self._channel)
            if message["from"] != self._channel:
                spawn(_deliver(message["topic"], message["news"]))


@cache
def _link(loop: asyncio.AbstractEventLoop) -> _Link:
    return _Link()
