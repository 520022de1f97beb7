"""Giving up on PostgreSQL: by its own clock, and by ours.

Only the server can stop a query, and one that we merely abandoned would keep its connection. But a
suspended server stops nothing and keeps its sockets open, so then our clock gives up.
"""

import math
import time
from typing import Any, ClassVar, Self

import psycopg

PATIENCE_SECONDS = 3
"""A move waits twice, since Django reconnects after a failed transaction. A browser waits 8 s."""
SERVERS_HEAD_START_SECONDS = 0.5

# A commit checks foreign keys, and only lock_timeout covers that. A shorter time-out of the
# operator's is kept.
_SET_TIMEOUTS = """
    SELECT set_config(name, %(milliseconds)s::text, false) FROM pg_settings
    WHERE name IN ('statement_timeout', 'lock_timeout')
    AND setting::int NOT BETWEEN 1 AND %(milliseconds)s
"""


class ImpatientConnection(psycopg.Connection[Any]):
    patience: ClassVar[float] = math.inf
    """For each answer. Only the site sets it, since a migration or a restore may take long."""

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        """The time-outs are not sent as `options`, which would displace the operator's own."""
        connection = super().connect(*args, **kwargs)
        if cls.patience < math.inf:
            milliseconds = round(1000 * (cls.patience - SERVERS_HEAD_START_SECONDS))
            connection.execute(_SET_TIMEOUTS, {"milliseconds": milliseconds})
        return connection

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
