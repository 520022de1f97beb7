"""Processes that think for the site, below its priority, and end when it does."""

import os
import signal
import threading
from contextlib import suppress

import psutil
from loky import ProcessPoolExecutor

IDLE_SECONDS = 600
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


def new_processes(count: int) -> ProcessPoolExecutor:
    """Not loky's reusable executor, which lasts only as long as the thread that asked for it."""
    arguments = [os.getpid()]
    return ProcessPoolExecutor(count, timeout=IDLE_SECONDS, initializer=_serve, initargs=arguments)


def _serve(site_id: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the site, and we follow it
    process = psutil.Process()
    if process.nice() < LOW_PRIORITY:
        process.nice(LOW_PRIORITY)
    if hasattr(process, "cpu_affinity"):
        process.cpu_affinity([])  # any core, though the site be kept on one
    threading.Thread(target=_exit_after, args=[site_id], daemon=True).start()


def _exit_after(site_id: int) -> None:
    """A site that is killed cannot stop its processes."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(site_id).wait()
    os._exit(0)
