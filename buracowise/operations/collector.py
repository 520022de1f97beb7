"""Garbage collection in short pauses.

A full collection walks every object of every socket, and stops all tables meanwhile. So what has
survived is frozen, out of the collector's sight. A frozen object is still freed when nothing refers
to it, but a frozen cycle is not. So **whatever lasts as long as a socket must end in no cycle**.

Django's requests do end in cycles, so freezing waits for a moment with none. On a busy site some
are frozen all the same, and only a thaw, with its one long pause, frees them.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable
from typing import Any
from weakref import WeakSet

from django.core.handlers.asgi import ASGIRequest

EVERY_SECONDS = 1.0
FREEZE_AT_SECONDS, FREEZE_ANYWAY_AT_SECONDS = 0.006, 0.025
"""Of a pause."""
THAW_AFTER_SECONDS, THAW_AT_GROWTH = 3600, 1.5
NEVER = 2**30

_requests: WeakSet[ASGIRequest] = WeakSet()
"""Those since the last freeze that are still in memory."""


class NotedRequest(ASGIRequest):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        _requests.add(self)


class Collector:
    def __init__(self) -> None:
        self._thawed_at, self._blocks = time.monotonic(), sys.getallocatedblocks()

    def collect(self, is_idle: bool) -> None:
        is_due = time.monotonic() - self._thawed_at > THAW_AFTER_SECONDS
        if is_due and (is_idle or sys.getallocatedblocks() > THAW_AT_GROWTH * self._blocks):
            gc.unfreeze()
            gc.collect()
            _freeze()
            self._thawed_at, self._blocks = time.monotonic(), sys.getallocatedblocks()
        started = time.thread_time()
        gc.collect()
        longest = FREEZE_ANYWAY_AT_SECONDS if _requests else FREEZE_AT_SECONDS
        if time.thread_time() - started > longest:
            _freeze()


async def collect_for_ever(is_idle: Callable[[], bool]) -> None:
    _freeze()
    gc.set_threshold(700, 1, NEVER)
    collector = Collector()
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        collector.collect(is_idle())


def _freeze() -> None:
    gc.freeze()
    _requests.clear()
