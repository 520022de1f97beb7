"""The real start command in a process of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from .wire import Guest

ROOT = Path(__file__).parent.parent


def unused_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60, what="the condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def patched(code):
    """A start command that runs this code first, to plant a fault or shorten a wait."""
    return (sys.executable, "-c", f"{code}\nfrom buracowise.command import main\nmain()")


class Staged(NamedTuple):
    id: str
    url: str
    guests: list[Guest]
    """One for each person's seat, in seat order. `guest.cookies` suits Playwright."""
    room: str | None


class Site:
    blank = None
    """A database with nothing in it, to start from. Migrating takes over a second."""

    def __init__(self, data, command=(sys.executable, "-m", "buracowise"), **env):
        self.data = Path(data)
        self.data.mkdir(parents=True, exist_ok=True)
        self.command = command
        self.port = unused_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = os.environ | {
            "BURACOWISE_DATA": str(data),
            "DJANGO_SETTINGS_MODULE": "buracowise.settings",
            "PYTHONPATH": str(ROOT),
        }
        self.env.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        self.env |= {name: str(value) for name, value in env.items()}
        self.log_path = self.data / f"server-{self.port}.log"
        self.process = self._match_maker = None

    @property
    def log(self):
        return self.log_path.read_text()

    def start(self, *arguments):
        if self.blank and not (self.data / "db.sqlite3").exists():
            shutil.copy(self.blank, self.data / "db.sqlite3")
        self.log_path.touch()
        starts = self.log.count("is running at")
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port), *arguments],
                cwd=self.data,
                env=self.env,
                stdout=log,
                stderr=log,
            )

        def is_up():
            assert self.process.poll() is None, self.log
            return self.log.count("is running at") > starts

        wait_until(is_up, 120, "the site to start")
        return self

    def kill(self):
        self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(30)

    def close(self):
        for process in filter(None, (self.process, self._match_maker)):
            process.kill()
            process.communicate()

    def manage(self, *arguments):
        command = [*self.command, "manage", *map(str, arguments)]
        return subprocess.run(command, cwd=self.data, env=self.env, capture_output=True, text=True)

    def guest(self, **options):
        return Guest(self.url, **options)

    def stage(self, start=None, seats=("", "easy"), room=None, **fields):
        """Put a match into the site's database.

        `start` is a record's start; without one the match waits for its first deal. Each of
        `seats` is a level, or else a person's name. `fields` are those of a Match, such as
        `target=1500`, `clock=30`, `rules="closed"`, `house={"jokers": 0}` or `scores=[[1400, 0]]`.
        With `room` it is played in a room that the first seat hosts: a kept one's title, or "".
        """
        if self._match_maker is None:
            self._match_maker = subprocess.Popen(
                [sys.executable, "-m", "tests.match_maker"],
                cwd=ROOT,
                env=self.env,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        order = {"start": start, "seats": seats, "fields": {"target": 1500, **fields}, "room": room}
        print(json.dumps(order), file=self._match_maker.stdin, flush=True)
        match_id, sessions, link = json.loads(self._match_maker.stdout.readline())
        guests = [self.guest(session=session) for session in sessions]
        return Staged(match_id, f"{self.url}/table/{match_id}/", guests, link and self.url + link)
