"""A suspended PostgreSQL keeps its sockets open, so only our own clock can give up on it."""

import math
import time
from typing import Any, ClassVar

import psycopg

PATIENCE_SECONDS = 3
"""A move waits twice, since Django reconnects after a failed transaction. A browser waits 8 s."""


class ImpatientConnection(psycopg.Connection[Any]):
    patience: ClassVar[float] = math.inf
    """For each answer. Only the site sets it, since a migration or a restore may take long."""

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().wait(self._in_time(gen), *args, **kwargs)
        except TimeoutError:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no answer in {self.patience} s") from None

    def _in_time(self, steps: Any) -> Any:
        """psycopg wakes the steps ten times a second, even while nothing comes."""
        give_up, ready = time.monotonic() + self.patience, None
        try:
            while True:
                ready = yield steps.send(ready)
                if not ready and time.monotonic() > give_up:
                    raise TimeoutError
        except StopIteration as end:
            return end.value
