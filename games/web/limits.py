"""Rate limits, counted in this process's memory."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable

from django.conf import settings

_MOST_KEYS = 50_000


class Allowance:
    """A token bucket: `count` at once, and as many again in each period of `seconds`."""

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


class Throttle:
    """An allowance for each key, such as a player or an address."""

    def __init__(self, count: int, seconds: float) -> None:
        self._limit = count, seconds
        self._allowances: OrderedDict[Hashable, Allowance] = OrderedDict()
        self._lock = threading.Lock()

    def available(self, key: Hashable) -> bool:
        with self._lock:
            return self._of(key).available()

    def spend(self, key: Hashable) -> bool:
        with self._lock:
            return self._of(key).spend()

    def _of(self, key: Hashable) -> Allowance:
        allowance = self._allowances.pop(key, None) or Allowance(*self._limit)
        self._allowances[key] = allowance
        if len(self._allowances) > _MOST_KEYS:
            self._allowances.popitem(last=False)
        return allowance
