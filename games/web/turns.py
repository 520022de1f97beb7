"""One browser's share of the process: a few requests at once, and a ration of processor time."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import async_only_middleware

from .allowance import Allowances
from .clients import asker_of
from .priority import rest_after

AT_ONCE, MOST_WAITING = 3, 100
CPU_MILLISECONDS_A_MINUTE = 6000
UNHINDERED_MILLISECONDS, UNHINDERED_SECONDS = 400, 30
"""A browser that uses more than this makes way for the tables."""

Handler: TypeAlias = Callable[[HttpRequest], Awaitable[HttpResponse]]

_view_threads_time = sync_to_async(time.thread_time)


@async_only_middleware
def turn_taking_middleware(get_response: Handler) -> Handler:
    turns, requests = dict[int, asyncio.Semaphore](), Counter[int]()
    rations = Allowances(CPU_MILLISECONDS_A_MINUTE, seconds=60)
    unhindered = Allowances(UNHINDERED_MILLISECONDS, UNHINDERED_SECONDS)

    async def rationed(request: HttpRequest) -> HttpResponse:
        ration, free = rations.of(request), unhindered.of(request)
        if not ration.available():
            return _too_many()
        if debt := free.forgive():
            # Before the page and not after it, when it would still hold a database connection.
            await asyncio.sleep(rest_after(AT_ONCE * debt / 1000))
        started = await _view_threads_time()
        try:
            return await get_response(request)
        finally:
            milliseconds = 1000 * (await _view_threads_time() - started)
            ration.charge(milliseconds)
            free.charge(milliseconds)

    async def in_turn(request: HttpRequest) -> HttpResponse:
        browser = asker_of(request)
        if requests[browser] >= AT_ONCE + MOST_WAITING:
            return _too_many()
        requests[browser] += 1
        try:
            async with turns.setdefault(browser, asyncio.Semaphore(AT_ONCE)):
                return await rationed(request)
        finally:
            requests[browser] -= 1
            if not requests[browser]:
                del requests[browser], turns[browser]

    return in_turn


def _too_many() -> HttpResponse:
    """It costs next to nothing, so it has no template and no language."""
    text = "Pedidos demais. Espere alguns segundos.\nToo many requests. Wait a few seconds.\n"
    return HttpResponse(text, "text/plain", 429, headers={"Retry-After": "5"})
