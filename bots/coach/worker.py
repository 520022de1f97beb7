"""A process that reviews hands: one job in and one review out, each as a line of JSON."""

import json
import os
import signal
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

import psutil

from .review import review_hand

LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


def _answer(line: str) -> None:
    try:
        print(json.dumps(review_hand(json.loads(line))), flush=True)
    except BrokenPipeError:
        os._exit(0)
    except Exception:
        traceback.print_exc()
        os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the site, and we follow it
    process = psutil.Process()
    if process.nice() < LOW_PRIORITY:
        process.nice(LOW_PRIORITY)
    # The input ends when the site does, however it dies. This thread stays free to notice.
    reviewer = ThreadPoolExecutor(max_workers=1)
    for line in sys.stdin:
        reviewer.submit(_answer, line)
    os._exit(0)


if __name__ == "__main__":
    main()
