"""One browser's requests take turns, so that it cannot hold every thread and connection."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import async_only_middleware

AT_ONCE, MOST_WAITING = 3, 100

Handler: TypeAlias = Callable[[HttpRequest], Awaitable[HttpResponse]]


@async_only_middleware
def turn_taking_middleware(get_response: Handler) -> Handler:
    turns, requests = dict[str, asyncio.Semaphore](), Counter[str]()

    async def in_turn(request: HttpRequest) -> HttpResponse:
        browser = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        if not browser:
            return await get_response(request)
        if requests[browser] >= AT_ONCE + MOST_WAITING:
            text = "Too many requests at once. / Pedidos demais ao mesmo tempo."
            return HttpResponse(text, "text/plain", 429, headers={"Retry-After": "1"})
        requests[browser] += 1
        try:
            async with turns.setdefault(browser, asyncio.Semaphore(AT_ONCE)):
                return await get_response(request)
        finally:
            requests[browser] -= 1
            if not requests[browser]:
                del requests[browser], turns[browser]

    return in_turn
