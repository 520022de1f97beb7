"""Processes that review hands, so that no live table waits for one.

They are plain subprocesses. `multiprocessing` would import the site's main module, and so Django,
in each, and would leave them running when the site is killed.
"""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from queue import LifoQueue

from .review import Job, SeatReview

LONGEST_SECONDS = 300


class ReviewFailedError(Exception):
    pass


class Pool:
    def __init__(self, size: int) -> None:
        # Last in, first out: a second process starts only when two reviews overlap.
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for _ in range(size):
            self._idle.put(_Worker())

    def review(self, job: Job) -> list[SeatReview]:
        """Blocks until a process is free and has answered. One that has died is replaced."""
        worker = self._idle.get()
        try:
            answer = worker.ask(job) or worker.ask(job)
        finally:
            self._idle.put(worker)
        if answer is None:
            raise ReviewFailedError
        return answer


class _Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, job: Job) -> list[SeatReview] | None:
        """None if the process died or hung. The next call then starts another."""
        process = self._process = self._process or _start()
        assert process.stdin and process.stdout
        watchdog = threading.Timer(LONGEST_SECONDS, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(json.dumps(job).encode() + b"\n")
            process.stdin.flush()
            return list(json.loads(process.stdout.readline()))
        except (OSError, ValueError):
            self._process = None
            with suppress(OSError), process:
                process.kill()
            return None
        finally:
            watchdog.cancel()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.worker"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
