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
from .clients import browser_of
from .priority import rest_after

AT_ONCE, MOST_WAITING = 3, 100
CPU_MILLISECONDS_A_MINUTE = 6000
UNHINDERED_MILLISECONDS, UNHINDERED_SECONDS = 150, 15
"""A browser that uses more than this makes way for the tables."""

Handler: TypeAlias = Callable[[HttpRequest], Awaitable[HttpResponse]]

_view_threads_time = sync_to_async(time.thread_time)


@async_only_middleware
def turn_taking_middleware(get_response: Handler) -> Handler:
    turns, requests = dict[str, asyncio.Semaphore](), Counter[str]()
    rations = Allowances(CPU_MILLISECONDS_A_MINUTE, seconds=60)
    unhindered = Allowances(UNHINDERED_MILLISECONDS, UNHINDERED_SECONDS)

    async def rationed(request: HttpRequest) -> HttpResponse:
        ration = rations.of(request)
        if not ration.available():
            return _too_many()
        started = await _view_threads_time()
        try:
            return await get_response(request)
        finally:
            seconds = await _view_threads_time() - started
            ration.charge(1000 * seconds)
            if (free := unhindered.of(request)).available():
                free.charge(min(1000 * seconds, UNHINDERED_MILLISECONDS))
            else:
                await asyncio.sleep(rest_after(AT_ONCE * seconds))

    async def in_turn(request: HttpRequest) -> HttpResponse:
        browser = browser_of(request)
        if not browser:
            return await rationed(request)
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
