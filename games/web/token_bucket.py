"""Limits that each process counts for itself. `limits` costs too much here: see architecture.md."""

import time

from django.conf import settings
from django.http import HttpRequest

from .clients import browser_key, browser_of

BROWSERS_AT_AN_ADDRESS = 3


class TokenBucket:
    """`count` at once, and as many again in each period of `seconds`."""

    __slots__ = ("_count", "_counted_at", "_left", "_seconds")

    def __init__(self, count: int, seconds: float) -> None:
        self._count = self._left = count * settings.LIMIT_FACTOR
        self._seconds = seconds
        self._counted_at = time.monotonic()

    def available(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) / self._seconds * self._count
        self._left, self._counted_at = min(self._count, self._left + earned), now
        return bool(self._left >= 1)

    def spend(self) -> bool:
        """Use one, if there is one."""
        allowed = self.available()
        self._left -= allowed
        return allowed

    def refund(self) -> None:
        self._left += 1


class BucketsByBrowser:
    """One for each browser. Those with no session yet share a larger one with their address."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._seconds = count, seconds
        self._recent, self._earlier = dict[int, TokenBucket](), dict[int, TokenBucket]()
        self._turned_at = time.monotonic()

    def of(self, request: HttpRequest) -> TokenBucket:
        if time.monotonic() - self._turned_at > self._seconds:
            # Whoever has not come for a whole period is forgotten, and starts full.
            self._recent, self._earlier, self._turned_at = {}, self._recent, time.monotonic()
        key = browser_key(request)
        if key not in self._recent:
            count = self._count * (1 if browser_of(request) else BROWSERS_AT_AN_ADDRESS)
            self._recent[key] = self._earlier.get(key) or TokenBucket(count, self._seconds)
        return self._recent[key]
