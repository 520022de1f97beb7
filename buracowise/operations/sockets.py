"""Daphne's end of a socket, made to carry thousands."""

import asyncio
import random
from typing import Any

from daphne.server import twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import reactor

from games.live.requests import MAX_MESSAGE_LENGTH

PING_SECONDS = 15
"""Between pings, and for the answer to each."""
MOST_QUEUED = 400
"""Messages of one socket. Later ones are dropped: so many at once get it closed as a flood."""

_OVERLONG = b" " * (MAX_MESSAGE_LENGTH + 1)
_reactor: Any = reactor


class Socket(WebSocketProtocol):  # type: ignore[misc]
    _next_ping: asyncio.TimerHandle | None = None
    _unanswered = b""

    def onOpen(self) -> None:
        super().onOpen()
        self._ping_in(random.uniform(0.1, 1) * PING_SECONDS)

    def onPong(self, payload: bytes) -> None:
        if payload == self._unanswered:
            self._unanswered = b""

    def _ping_in(self, seconds: float) -> None:
        # On a tenth of a second, with others: waking the process costs more than a ping.
        self._next_ping = twisted_loop.call_at(round(twisted_loop.time() + seconds, 1), self._ping)

    def _ping(self) -> None:
        """Daphne pings only silent peers, so one that talks and never reads would fill our memory.
        Autobahn pings hundreds in one go, while all tables wait."""
        if self._unanswered:
            self.dropConnection(abort=True)
        else:
            self._unanswered = random.randbytes(4)
            self.sendPing(self._unanswered)
            self._ping_in(PING_SECONDS)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N803
        """Daphne would queue whatever it is sent."""
        if self.application_queue.qsize() < MOST_QUEUED:
            # A character is at most four bytes. What stands in for more is refused in its turn.
            is_overlong = len(payload) > 4 * MAX_MESSAGE_LENGTH
            super().onMessage(_OVERLONG if is_overlong else payload, isBinary)

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        """Twisted first asks whether a socket can be written to, which costs more than writing."""
        if self.state == self.STATE_OPEN and self.transport not in _reactor.getWriters():
            sent = self.transport.writeSomeData(data)
            data = data[sent:] if isinstance(sent, int) else data  # else Twisted meets the fault
        if data:
            super().sendData(data, *args, **kwargs)

    def connectionLost(self, *args: Any) -> None:
        super().connectionLost(*args)
        if self._next_ping:
            self._next_ping.cancel()
        self.is_open = self.is_closed = None  # they hold the socket, in a cycle: see `collector`
