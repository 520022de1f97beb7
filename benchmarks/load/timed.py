"""The site's start command, noting when each garbage collection ended and how long it took."""

import gc
import os
import time
from pathlib import Path

from buracowise.command import main

NOTED_SECONDS = 0.002


def pauses_file(process_id: int) -> Path:
    return Path(os.environ["BURACOWISE_DATA"], f"pauses-{process_id}")


def serve_timed() -> None:
    notes, started = pauses_file(os.getpid()).open("w", buffering=1), 0.0

    def note(phase: str, details: object) -> None:
        nonlocal started
        now = time.monotonic()
        if phase == "stop" and now - started > NOTED_SECONDS:
            print(now, now - started, file=notes)
        started = now

    gc.callbacks.append(note)
    main()


if __name__ == "__main__":
    serve_timed()
