"""Server processes to measure."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

from buracowise.operations.addresses import free_port
from buracowise.operations.open_files import raise_open_file_limit

from .timed import pauses_file, queries_file


@dataclass
class Server:
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """With that of the processes that think for it."""
        family = [self.process, *self.process.children()]
        return sum(sum(each.cpu_times()[:2]) for each in family)

    def longest_pause(self, since: float) -> float:
        """For garbage collection. The echo's are not noted."""
        notes = pauses_file(self.process.pid)
        lines = notes.read_text().splitlines() if notes.exists() else []
        pauses = (map(float, line.split()) for line in lines)
        return max((seconds for ended, seconds in pauses if ended > since), default=0)

    def queries(self) -> int:
        return int.from_bytes(queries_file(self.process.pid).read_bytes(), sys.byteorder)

    def memory(self) -> int:
        return self.process.memory_info().rss


@contextmanager
def serving(echo: bool = False, core: int | None = None) -> Iterator[Server]:
    raise_open_file_limit()  # ours, which the echo inherits
    port = free_port("127.0.0.1", 0)
    environment = dict(os.environ)
    arguments = ["benchmarks.load.timed"]
    if echo:
        del environment["DJANGO_SETTINGS_MODULE"]
        arguments = ["daphne", "--verbosity=0", "benchmarks.load.echo:application"]
    command = [sys.executable, "-m", *arguments, "--port", str(port)]
    if core is not None:
        command = ["taskset", "--cpu-list", str(core), *command]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            _wait_for(port, process)
            yield Server(port, psutil.Process(process.pid))
        finally:
            process.kill()


def _wait_for(port: int, process: "subprocess.Popen[bytes]") -> None:
    time.sleep(3)  # the site tries the port once before it is ready
    while process.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    sys.exit("The server did not start.")
