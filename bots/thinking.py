"""Where computers think: beside one another, so that a slow turn delays only its own table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from loky import BrokenProcessPool, ProcessPoolExecutor

from games.live.hub import live_tables

from . import mind
from .processes import new_processes

CROWD = 30
"""With more tables than this, thinking in the site's own process would slow people's moves."""
THREADS, PROCESSES = 8, 2

_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="computer")


async def think(level: str, view: mind.BotView) -> list[str]:
    """The computer's moves until its turn ends or new cards come."""
    if len(live_tables) > CROWD:
        processes = _processes()
        try:
            return list(await asyncio.wrap_future(processes.submit(mind.plan_turn, level, view)))
        except BrokenProcessPool:
            if processes is _processes():
                _processes.cache_clear()
    return await asyncio.get_running_loop().run_in_executor(_threads, mind.plan_turn, level, view)


@cache
def _processes() -> ProcessPoolExecutor:
    return new_processes(PROCESSES)
