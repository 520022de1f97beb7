"""Processes that review hands at low priority, so that no live table waits for one."""

import os
import threading
from contextlib import suppress

from loky import BrokenProcessPool, ProcessPoolExecutor

from ..processes import new_processes
from .review import Job, SeatReview, review_hand

PROCESSES = 2 if (os.cpu_count() or 1) > 2 else 1
LONGEST_SECONDS = 300

# Jobs queue here, so that `LONGEST_SECONDS` counts only their own work.
_turns = threading.Semaphore(PROCESSES)
# One process each, so that ending a job harms no other.
_idle: list[ProcessPoolExecutor] = []


def review_elsewhere(job: Job) -> list[SeatReview]:
    """Blocks until a process has answered. If it dies, the job gets one more."""
    with _turns:
        with suppress(BrokenProcessPool):
            return _ask(_idle_or_new(), job)
        return _ask(new_processes(1), job)


def _idle_or_new() -> ProcessPoolExecutor:
    try:
        return _idle.pop()
    except IndexError:
        return new_processes(1)


def _ask(worker: ProcessPoolExecutor, job: Job) -> list[SeatReview]:
    try:
        seats = list(worker.submit(review_hand, job).result(LONGEST_SECONDS))
    except Exception:
        worker.shutdown(kill_workers=True)
        raise
    _idle.append(worker)
    return seats
