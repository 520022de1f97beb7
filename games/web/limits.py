"""Rate limits: in this process's memory, or shared through Redis while it is there."""

import logging
import math
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.conf import settings
from django.utils.crypto import salted_hmac
from limits import RateLimitItem, RateLimitItemPerSecond
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter

T = TypeVar("T")
logger = logging.getLogger(__name__)

REDIS_TIMEOUT_SECONDS = 0.5
REDIS_REST_SECONDS = 10

_in_memory = FixedWindowRateLimiter(MemoryStorage())
_rest_until = 0.0
_first_use = threading.Lock()
"""`limits` imports redis when it first needs it, and fails if two threads do so at once."""


class Throttle:
    """So many uses in a period, for each player, address or other key.

    It may wait for Redis, so call it neither on the event loop nor on the sockets' database thread.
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
