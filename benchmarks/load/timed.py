"""The site's start command, counting its queries and noting each long garbage collection."""

import gc
import mmap
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.db.backends.signals import connection_created

from buracowise.command import main

NOTED_SECONDS = 0.002


def pauses_file(process_id: int) -> Path:
    return Path(os.environ["BURACOWISE_DATA"], f"pauses-{process_id}")


def queries_file(process_id: int) -> Path:
    return Path(os.environ["BURACOWISE_DATA"], f"queries-{process_id}")


def count_queries() -> None:
    """In a mapped file, so that counting makes no system call."""
    queries_file(os.getpid()).write_bytes(bytes(8))
    with queries_file(os.getpid()).open("r+b") as file:
        count = memoryview(mmap.mmap(file.fileno(), 8)).cast("Q")

    def counted(execute: Callable[..., Any], *query: Any) -> Any:
        count[0] += 1
        return execute(*query)

    def watch(connection: Any, **signal: Any) -> None:
        connection.execute_wrappers[:] = [counted]

    connection_created.connect(watch, weak=False)


def serve_timed() -> None:
    notes, started = pauses_file(os.getpid()).open("w", buffering=1), 0.0

    def note(phase: str, details: object) -> None:
        nonlocal started
        now = time.monotonic()
        if phase == "stop" and now - started > NOTED_SECONDS:
            print(now, now - started, file=notes)
        started = now

    gc.callbacks.append(note)
    count_queries()
    main()


if __name__ == "__main__":
    serve_timed()
