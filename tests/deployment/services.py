"""Throwaway PostgreSQL and Redis servers on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.conftest import unavailable
from tests.site import unused_port, wait_until


def find_program(name):
    """On the PATH, or where Debian keeps it."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return shutil.which(
        name, path=os.pathsep.join([*map(str, debian), os.environ["PATH"], "/usr/sbin"])
    )


def running(service, program):
    """For a fixture."""
    if not find_program(program):
        unavailable(f"{program} is not installed")
    server = service().start()
    yield server
    server.close()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = unused_port()
        self.folder = Path(tempfile.mkdtemp(prefix="buracowise-service-"))
        self.options = {
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
            "cwd": self.folder,
        }

    def start(self):
        self.process = subprocess.Popen(self.command, **self.options)
        wait_until(self.is_up, what=self.command[0])
        return self

    def is_up(self):
        return listens(self.port)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(30)

    def kill(self):
        server = psutil.Process(self.process.pid)
        server.suspend()  # so that it starts no more children
        family = [server, *server.children()]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait(30)

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)


class Redis(Service):
    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.command = [find_program("redis-server"), "--port", str(self.port)]
        self.command += ["--bind", "127.0.0.1", "--save", ""]


class PostgreSQL(Service):
    stop_signal = signal.SIGINT  # its "fast" shutdown, which does not wait for clients

    def __init__(self):
        super().__init__()
        if os.geteuid() == 0:  # it refuses to run as root
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"
        setup = [find_program("initdb"), "-D", "data", "-U", "site", "-E", "UTF8", "--locale=C"]
        subprocess.run([*setup, "--auth=trust", "--no-sync"], check=True, **self.options)
        self.url = self.url_of("postgres")
        self.command = [find_program("postgres"), "-D", "data", "-p", str(self.port)]
        self.command += ["-h", "127.0.0.1", "-k", ""]

    @contextmanager
    def suspended(self):
        server = psutil.Process(self.process.pid)
        server.suspend()
        family = [server, *server.children()]
        try:
            for process in family:
                process.suspend()
            yield
        finally:
            for process in reversed(family):
                process.resume()

    def url_of(self, database):
        return f"postgres://site@127.0.0.1:{self.port}/{database}"

    def is_up(self):
        try:
            return bool(self.run("SELECT 1"))
        except psycopg.OperationalError:
            return False

    def run(self, *statements):
        with psycopg.connect(self.url, autocommit=True) as database:
            for statement in statements:
                cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else None
