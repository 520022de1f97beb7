"""A table's watchers in this process. They are served after the players, from one text."""

import asyncio
from collections import deque
from typing import Protocol

from ..matches.table import Table
from ..web.socket import encode
from ..web.tasks import spawn
from .snapshot import snapshot

DELAY_SECONDS = 0.05
"""Lets the players' snapshots, and a quick answer to them, go first."""


class Watcher(Protocol):
    shown: Table

    async def send_text(self, text: str) -> None: ...


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self._due: deque[Table | str] = deque()
        self._sending: asyncio.Task[None] | None = None

    def show(self, table: Table) -> None:
        self._queue(table)

    def hear(self, seat: int, phrase: str) -> None:
        self._queue(encode({"type": "said", "seat": seat, "phrase": phrase}))

    def _queue(self, news: Table | str) -> None:
        if self.watchers:
            self._due.append(news)
            if self._sending is None or self._sending.done():
                self._sending = spawn(self._send_all())

    async def _send_all(self) -> None:
        await asyncio.sleep(DELAY_SECONDS)
        while self._due:
            news, texts = self._due.popleft(), dict[int, str]()
            for watcher in tuple(self.watchers):
                if text := news if isinstance(news, str) else _update(watcher, news, texts):
                    await watcher.send_text(text)
                    await asyncio.sleep(0)  # a player's move does not wait for the rest


def _update(watcher: Watcher, table: Table, texts: dict[int, str]) -> str | None:
    """`texts` holds the table's snapshot for each revision that a watcher last saw."""
    seen = watcher.shown.match.revision
    if seen >= table.match.revision:
        return None
    if seen not in texts:
        texts[seen] = encode(snapshot(table, None, watcher.shown))
    watcher.shown = table
    return texts[seen]
