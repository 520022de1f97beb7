"""How many messages one socket may send. `limits` costs too much here: see docs/architecture.md."""

import time

from django.conf import settings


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
