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

from .company import Company
from .tasks import spawn

News: TypeAlias = dict[str, Any]
Follower: TypeAlias = Callable[[News], Awaitable[None]]

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 2
WHO_ELSE: News = {"relay": "who else follows this?"}
SO_DO_I: News = {"relay": "so do I"}
_followers: dict[str, list[Follower]] = {}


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
        self._company = Company()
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
        if news is None and topic in _followers:
            await self._layer.group_add(topic, self._channel)
            self._joined.add(topic)
        elif news is None:
            self._joined.discard(topic)
            self._company.forget(topic)
            await self._layer.group_discard(topic, self._channel)
        if topic in self._joined and self._company.is_time_to_ask(topic):
            self._company.asked(topic)
            await self._tell(topic, WHO_ELSE)
        if news is not None and not self._company.is_alone(topic):
            await self._tell(topic, news)

    async def _tell(self, topic: str, news: News) -> None:
        message = {"type": "news", "topic": topic, "news": news, "from": self._channel}
        await self._layer.group_send(topic, message)

    def _start_over(self) -> None:
        """Drop old news, and queue whatever joining and leaving is still owed."""
        self.outbox, self._company = asyncio.Queue(self.outbox.maxsize), Company()
        for topic in self._joined ^ _followers.keys():
            _tell_other_processes(topic, None)

    async def _receive_for_ever(self) -> None:
        while True:
            message = await self._layer.receive(self._channel)
            if message["from"] == self._channel:
                continue
            topic, news = message["topic"], message["news"]
            self._company.heard(topic)
            if news == WHO_ELSE:
                _tell_other_processes(topic, SO_DO_I)
            elif news != SO_DO_I:
                spawn(_deliver(topic, news))


@cache
def _link(loop: asyncio.AbstractEventLoop) -> _Link:
    return _Link()
