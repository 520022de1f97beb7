"""Django's handler of requests, which begins only a few at a time.

Django gives each request a thread at once. In a rush, hundreds would compete for Python's lock and
the database's, until they timed out and moves did too. In a line they all finish sooner.
"""

import asyncio
from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIHandler

from .collector import NotedRequest

AT_ONCE = 2
HOLDS_THE_LINE_SECONDS = 0.2
"""A slower request, such as one that waits for the coach, runs on beside the next."""
YIELDING_PATH = "/find/"
"""One request for it is in the line at a time. Otherwise the first of a crowd would be offered a
table, and confirm behind all the rest."""


class PageHandler(ASGIHandler):
    request_class = NotedRequest

    def __init__(self) -> None:
        super().__init__()
        self._line, self._one_yielding = asyncio.Semaphore(AT_ONCE), asyncio.Lock()

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"].startswith((settings.STATIC_URL, "/healthz")):
            await super().handle(scope, receive, send)
            return
        async with self._one_yielding if scope["path"] == YIELDING_PATH else nullcontext():
            await self._line.acquire()
        timer = asyncio.create_task(asyncio.sleep(HOLDS_THE_LINE_SECONDS))
        timer.add_done_callback(lambda _: self._line.release())
        try:
            await super().handle(scope, receive, send)
        finally:
            timer.cancel()
