"""The threads on which sockets reach the database. One plays moves, and must get no long work.

Each keeps its connection open. Channels' own helper reconnects around every call, which costs
more than the move itself.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.db import Error, connection
from django.db.models.expressions import RawSQL

T = TypeVar("T")
logger = logging.getLogger(__name__)

SLOW_FAILURE_SECONDS = 1.0
LOG_EVERY_SECONDS = 10

_failed_at = _logged_at = -math.inf


class DatabaseUnavailableError(Exception):
    """The work may have been stored all the same: a commit's answer can be lost."""


class DatabaseThread:
    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._rest_until, self._last_failure = 0.0, _failed_at

    async def __call__(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._attempt, work)

    def _attempt(self, work: Callable[[], T]) -> T:
        started = time.monotonic()
        if started < self._rest_until:
            raise DatabaseUnavailableError
        try:
            # Whatever failed on another thread may have ended this one's connection too.
            if self._last_failure != _failed_at:
                self._last_failure = _failed_at
                connection.close()
            return work()
        except Error as error:
            recover_from(error)
            # Whatever queued up behind a time-out fails at once, rather than timing out in turn.
            if time.monotonic() - started > SLOW_FAILURE_SECONDS:
                self._rest_until = time.monotonic() + SLOW_FAILURE_SECONDS
            raise DatabaseUnavailableError from None


in_database = DatabaseThread("moves")
on_arrival = DatabaseThread("arrivals")
"""For finding who a new socket is, and replaying their table."""
in_background = DatabaseThread("background")
"""For the lobby's sockets."""
on_schedule = DatabaseThread("schedule")
"""For what is done every few seconds, which must not wait behind a crowd that is connecting."""


def key_list(keys: Sequence[int | str]) -> RawSQL | tuple[()]:
    """For `__in`. Given a list, the ORM spends longer on each key than the database does."""
    return RawSQL(", ".join(["%s"] * len(keys)), keys) if keys else ()


def release_connection() -> None:
    """Before a page waits or thinks: all pages and tables draw on the same few connections."""
    if not connection.in_atomic_block:
        connection.close()


def seconds_since_failure() -> float:
    return time.monotonic() - _failed_at


def recover_from(error: Error) -> None:
    """Log a failure of the database, and let this thread's next query start afresh."""
    global _failed_at, _logged_at
    _failed_at = time.monotonic()
    if _failed_at - _logged_at > LOG_EVERY_SECONDS:
        _logged_at = _failed_at
        # Only the first line: the details after it may quote a row, and so a secret.
        logger.error("The database failed: %s", str(error).partition("\n")[0])
    with suppress(Error):
        connection.close()
        # After a restart of PostgreSQL, the pool would find its dead connections only slowly.
        if pool := getattr(connection, "pool", None):
            pool.drain()
