"""Processes that review hands at low priority, so that no live table waits for one."""

import os
import signal
import threading
from contextlib import suppress

import psutil
from loky import BrokenProcessPool, ProcessPoolExecutor

from .review import Job, SeatReview, review_hand

PROCESSES = 2 if (os.cpu_count() or 1) > 2 else 1
IDLE_SECONDS = 600
LONGEST_SECONDS = 300
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)

# Jobs queue here, so that `LONGEST_SECONDS` counts only their own work.
_turns = threading.Semaphore(PROCESSES)
# One process each, so that ending a job harms no other. Not loky's reusable
# executor, which lasts only as long as the thread that asked for it.
_idle: list[ProcessPoolExecutor] = []


def review_elsewhere(job: Job) -> list[SeatReview]:
    """Blocks until a process has answered. If it dies, the job gets one more."""
    with _turns:
        with suppress(BrokenProcessPool):
            return _ask(_idle_or_new(), job)
        return _ask(_new(), job)


def _idle_or_new() -> ProcessPoolExecutor:
    try:
        return _idle.pop()
    except IndexError:
        return _new()


def _new() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, timeout=IDLE_SECONDS, initializer=_serve, initargs=[os.getpid()])


def _ask(worker: ProcessPoolExecutor, job: Job) -> list[SeatReview]:
    try:
        seats = list(worker.submit(review_hand, job).result(LONGEST_SECONDS))
    except Exception:
        worker.shutdown(kill_workers=True)
        raise
    _idle.append(worker)
    return seats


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
