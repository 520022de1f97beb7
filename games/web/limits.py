"""Rate limits: in this process's memory, or shared through Redis while it is there."""

import logging
import math
import threading
import time
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from limits import RateLimitItem, RateLimitItemPerSecond
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter

from .clients import browser_of, client_address

T = TypeVar("T")
View = TypeVar("View", bound=Callable[..., HttpResponse])
logger = logging.getLogger(__name__)

REDIS_TIMEOUT_SECONDS = 0.5
REDIS_REST_SECONDS = 10

_in_memory = FixedWindowRateLimiter(MemoryStorage())
_rest_until = 0.0
_first_use = threading.Lock()
"""`limits` imports redis when it first needs it, and fails if two threads do so at once."""


class Throttle:
    """So many uses in a period, for each player, address or other key.

    It may wait for Redis, so call it neither on the event loop nor on the thread that plays moves.
    """

    def __init__(self, name: str, count: int, seconds: int) -> None:
        self.name, self.count, self.seconds = name, count, seconds

    def available(self, key: object) -> bool:
        return _ask(lambda limiter: limiter.test(self._limit(), _hidden(key)))

    def spend(self, key: object) -> bool:
        """Use one, if there is one."""
        return _ask(lambda limiter: limiter.hit(self._limit(), _hidden(key)))

    def seconds_to_wait(self, key: object) -> int:
        window = _ask(lambda limiter: limiter.get_window_stats(self._limit(), _hidden(key)))
        return 0 if window.remaining else max(1, math.ceil(window.reset_time - time.time()))

    def _limit(self) -> RateLimitItem:
        count = math.ceil(self.count * settings.LIMIT_FACTOR)
        return RateLimitItemPerSecond(count, self.seconds, namespace=self.name)


_costly_pages = Throttle("costly pages", 30, seconds=30)


def costly(view: View) -> View:
    """For a page that replays or adds up whole matches."""

    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        count_costly_page(request)
        return view(request, *args, **kwargs)

    return cast(View, limited)


def count_costly_page(request: HttpRequest) -> None:
    spend(_costly_pages, browser_of(request) or client_address(request))


def spend(throttle: Throttle, key: object) -> None:
    if not throttle.spend(key):
        raise LimitReachedError(throttle.seconds_to_wait(key))


class LimitReachedError(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


class LimitMiddleware(MiddlewareMixin):
    async_capable = False
    """So the middleware around it runs in one visit to the page's thread, and not in two each."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, LimitReachedError):
            return None
        context = {"minutes": math.ceil(error.seconds / 60) or 1}
        response = render(request, "429.html", context, status=429)
        response["Retry-After"] = str(error.seconds)
        return response


def _ask(question: Callable[[RateLimiter], T]) -> T:
    global _rest_until
    if settings.REDIS_URL and time.monotonic() > _rest_until:
        try:
            with _first_use:
                limiter = _in_redis()
            return question(limiter)
        except StorageError as error:
            logger.warning("Limits are counted in memory for now: %r", error.storage_error)
            _rest_until = time.monotonic() + REDIS_REST_SECONDS
    return question(_in_memory)


@cache
def _in_redis() -> RateLimiter:
    storage = RedisStorage(
        settings.REDIS_URL,
        wrap_exceptions=True,
        socket_timeout=REDIS_TIMEOUT_SECONDS,
        socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
    )
    return FixedWindowRateLimiter(storage)


def _hidden(key: object) -> str:
    """Redis is told no one's address."""
    return salted_hmac("limit", str(key), algorithm="sha256").hexdigest()[:32]
