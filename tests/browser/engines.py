"""Debian's Firefox and WebKit, which Playwright cannot drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over its Marionette socket, which
spares a geckodriver that Debian does not have.
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from ..conftest import unavailable
from ..site import unused_port, wait_until

PATIENCE = 60
ROUTES = {
    "Navigate": "POST /url",
    "ExecuteScript": "POST /execute/sync",
    "PerformActions": "POST /actions",
    "AddCookie": "POST /cookie",
    "SetWindowRect": "POST /window/rect",
    "TakeScreenshot": "GET /screenshot",
}
# Null until the element stands still with nothing over it. Cards overlap, hence the corner.
POINT_IN = """
const node = document.querySelector(arguments[0]);
if (!node) return null;
node.scrollIntoView({block: "nearest"});
const box = node.getBoundingClientRect();
const [x, y] = [Math.round(box.x + 12), Math.round(box.y + 16)];
const moving = document.getAnimations().some(
  (each) => each.playState === "running" && each.effect.getComputedTiming().endTime < 2000);
return !moving && node.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
"""


class Window:
    def __init__(self, command):
        self.command = command

    def go(self, url):
        self.command("Navigate", url=url)

    def run(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)

    def text(self, selector):
        """That of the element, once it is shown and has some."""
        script = """const node = document.querySelector(arguments[0]);
            return node?.getClientRects().length ? node.innerText : null"""
        return wait_until(lambda: self.run(script, selector), PATIENCE, selector)

    def click(self, selector):
        def settled_point():
            point = self.run(POINT_IN, selector)
            # A busy browser may be about to lay the hand out again.
            time.sleep(0.1)
            return point == self.run(POINT_IN, selector) and point

        point = wait_until(settled_point, PATIENCE, selector)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", **point}, *presses])

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._act("key", keys)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.command("TakeScreenshot", full=False)))

    def _act(self, device, actions):
        self.command("PerformActions", actions=[{"type": device, "id": device, "actions": actions}])


@contextmanager
def firefox(home):
    port = unused_port()
    (home / "user.js").write_text(f'user_pref("marionette.port", {port});')
    program = _installed("firefox-esr", "firefox")
    with (
        _listening([program, "--headless", "--marionette", "--profile", home], home, port),
        socket.create_connection(("127.0.0.1", port), PATIENCE) as connection,
        connection.makefile("rb") as replies,
    ):

        def receive():
            length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(length)))

        def command(name, **fields):
            message = json.dumps([0, 1, f"WebDriver:{name}", fields])
            connection.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            # A page that is being left answers no script.
            if error and "Document was unloaded" in error["message"]:
                return None
            assert not error, error
            return (result or {}).get("value")

        receive()
        command("NewSession")
        yield Window(command)


@contextmanager
def webkit(home):
    port = unused_port()
    driver = [_installed("WebKitWebDriver"), f"--port={port}"]

    def request(method, path, fields):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
            connection.request(method, path, json.dumps(fields) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    with _listening([_installed("xvfb-run"), "--auto-servernum", *driver], home, port):
        session = request("POST", "/session", {"capabilities": {}})["sessionId"]

        def command(name, **fields):
            method, path = ROUTES[name].split()
            return request(method, f"/session/{session}{path}", fields)

        yield Window(command)


def _installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or unavailable(f"No {names[0]}")


@contextmanager
def _listening(command, home, port):
    """Run a program until the block ends, and then end all that it started."""
    log = home / "browser.log"
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home), "LANGUAGE": "en"}
    with log.open("w") as output:
        process = subprocess.Popen(
            command, env=environment, stdout=output, stderr=output, start_new_session=True
        )

    def is_listening():
        assert process.poll() is None, log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(is_listening, PATIENCE, command[0])
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)
