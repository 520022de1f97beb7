"""Garbage collection in short pauses.

A full collection walks every object of every socket, and stops all tables meanwhile. So what has
survived is frozen, out of the collector's sight. A frozen object is still freed when nothing refers
to it, but a frozen cycle is not. So **whatever lasts as long as a socket must end in no cycle**.
"""

import asyncio
import gc
import time
from collections.abc import Callable

EVERY_SECONDS = 1
LONG_PAUSE_SECONDS = 0.008
THAW_AFTER_SECONDS, THAW_AT_LATEST_SECONDS = 3600, 7 * 24 * 3600
"""A page that is being served leaves a frozen cycle. They are freed when nobody is connected."""
NEVER = 2**30


async def collect_for_ever(is_idle: Callable[[], bool]) -> None:
    gc.freeze()
    gc.set_threshold(700, 1, NEVER)
    thawed_at = time.monotonic()
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        patience = THAW_AFTER_SECONDS if is_idle() else THAW_AT_LATEST_SECONDS
        if time.monotonic() - thawed_at > patience:
            thawed_at = time.monotonic()
            gc.unfreeze()
        started = time.thread_time()
        gc.collect()
        if time.thread_time() - started > LONG_PAUSE_SECONDS:
            gc.freeze()
