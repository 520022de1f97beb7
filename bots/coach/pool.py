"""Processes that review hands at low priority, so that no live table waits for one."""

import os
import signal
import threading
from contextlib import suppress

import psutil
from loky import BrokenProcessPool, get_reusable_executor

from .review import Job, SeatReview, review_hand

PROCESSES = 2 if (os.cpu_count() or 1) > 2 else 1
IDLE_SECONDS = 600
LONGEST_SECONDS = 300
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)

# Jobs queue here, so that `LONGEST_SECONDS` counts only their own work.
_turns = threading.Semaphore(PROCESSES)


def review_elsewhere(job: Job) -> list[SeatReview]:
    """Blocks until a process has answered. If it dies, the job gets one more."""
    with _turns:
        with suppress(BrokenProcessPool):
            return _ask(job)
        return _ask(job)


def _ask(job: Job) -> list[SeatReview]:
    pool = get_reusable_executor(
        PROCESSES, timeout=IDLE_SECONDS, initializer=_serve, initargs=[os.getpid()]
    )
    try:
        return list(pool.submit(review_hand, job).result(LONGEST_SECONDS))
    except TimeoutError:
        pool.shutdown(kill_workers=True)
        raise


def _serve(site_id: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the site, and we follow it
    process = psutil.Process()
    if process.nice() < LOW_PRIORITY:
        process.nice(LOW_PRIORITY)
    threading.Thread(target=_exit_after, args=[site_id], daemon=True).start()


def _exit_after(site_id: int) -> None:
    """A site that is killed cannot stop its processes."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(site_id).wait()
    os._exit(0)
