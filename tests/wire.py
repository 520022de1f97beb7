"""A visitor without a browser: HTTP with cookies, and the table's socket."""

import http.client
import json
import secrets
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect

PATIENCE = 60


class Reply(NamedTuple):
    status: int
    text: str
    headers: http.client.HTTPMessage

    @property
    def location(self):
        return self.headers["Location"]


class Guest:
    def __init__(self, url, session=None, language="en", tls=None):
        self.url, self.language, self.tls = url, language, tls
        self.jar = {"csrftoken": secrets.token_hex(16)}
        if session:
            self.jar["sessionid"] = session

    @property
    def cookies(self):
        return [{"name": name, "value": value, "url": self.url} for name, value in self.jar.items()]

    @property
    def headers(self):
        cookie = "; ".join(f"{name}={value}" for name, value in self.jar.items())
        return {"Cookie": cookie, "Accept-Language": self.language}

    def get(self, path, **headers):
        return self._request("GET", path, None, headers)

    def post(self, path, **fields):
        body = urlencode({"csrfmiddlewaretoken": self.jar["csrftoken"], **fields}, doseq=True)
        form = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.url}
        return self._request("POST", path, body, form)

    def play(self, **fields):
        """Start a match against the computer and give its id."""
        return self.post("/play/", **fields).location.split("/")[2]

    def socket(self, path, url=None, **options):
        address = (url or self.url).replace("http", "ws", 1) + path
        options = {"ssl": self.tls, **options}
        options = {"origin": url or self.url, "max_queue": None, "close_timeout": 1, **options}
        return connect(address, additional_headers=self.headers, proxy=None, **options).__enter__()

    def sit(self, match_id, url=None, **options):
        """Connect to a table, and wait for its first snapshot."""
        seat = TableSocket(self.socket(f"/ws/table/{match_id}/", url, **options))
        seat.until(lambda snapshot: True)
        return seat

    def _request(self, method, path, body, headers):
        host = urlsplit(self.url).netloc
        if self.tls:
            connection = http.client.HTTPSConnection(host, timeout=PATIENCE, context=self.tls)
        else:
            connection = http.client.HTTPConnection(host, timeout=PATIENCE)
        connection.request(method, path, body, self.headers | headers)
        response = connection.getresponse()
        reply = Reply(response.status, response.read().decode(errors="replace"), response.headers)
        connection.close()
        for header in reply.headers.get_all("Set-Cookie", []):
            self.jar |= {name: cookie.value for name, cookie in SimpleCookie(header).items()}
        return reply


class TableSocket:
    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self.snapshot = None

    @property
    def view(self):
        return self.snapshot["view"]

    @property
    def match(self):
        return self.snapshot["match"]

    @property
    def version(self):
        return self.snapshot["version"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.received.append(message)
        if message["type"] == "view":
            self.snapshot = message
        return message

    def next(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def until(self, condition):
        while self.snapshot is None or not condition(self.snapshot):
            self.receive()
        return self.snapshot

    def sync(self):
        """Read all that the server has sent so far."""
        self.send("ping")
        return self.next("pong")

    def ready(self, seed=""):
        self.send("ready", commitment=self.match["commitment"], seed=seed)

    def move(self, move):
        """Play a move, and give its refusal or None."""
        version = self.version
        self.send("move", version=version, move=move)
        while self.version == version:
            if (message := self.receive())["type"] == "refused":
                return message
        return None

    def draft(self, *steps):
        """The answer to an opening's steps: the draft, or its refusal."""
        self.send("draft", version=self.version, steps=steps)
        while (message := self.receive())["type"] not in ("draft", "refused"):
            pass
        return message

    def close(self):
        self.socket.close()
