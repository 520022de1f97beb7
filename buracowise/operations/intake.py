"""Daphne reads whatever it is sent, and queues it without limit. These refuse first."""

from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from games.live.requests import MAX_MESSAGE_LENGTH

MOST_QUEUED = 400
"""Messages of one socket. Later ones are dropped: so many at once get it closed as a flood."""
LINGER_SECONDS = 2

_REFUSAL = b"Too large to send. / Grande demais para enviar.\n"
_TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    b"Content-Length: %d\r\n\r\n%s" % (len(_REFUSAL), _REFUSAL)
)
_OVERLONG = b" " * (MAX_MESSAGE_LENGTH + 1)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    _received, _is_refused = 0, False

    def gotLength(self, length: int | None) -> None:  # noqa: N802 - Twisted's name
        super().gotLength(0)
        self._refuse_if_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        self._refuse_if_over(self._received)
        if not self._is_refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request: bytes) -> None:  # noqa: N802
        if not self._is_refused:
            super().requestReceived(*request)

    def _refuse_if_over(self, size: int) -> None:
        if size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE or self._is_refused:
            return
        self._is_refused = True
        self.requestHeaders.removeHeader(b"Expect")
        transport = self.channel.transport
        transport.write(_TOO_LARGE)
        # Hanging up on someone who is still sending would lose the answer.
        self.channel.dataReceived = lambda data: None
        self.channel.callLater(LINGER_SECONDS, transport.abortConnection)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N802, N803
        if self.application_queue.qsize() < MOST_QUEUED:
            # A character is at most four bytes. What stands in for more is refused in its turn.
            is_overlong = len(payload) > 4 * MAX_MESSAGE_LENGTH
            super().onMessage(_OVERLONG if is_overlong else payload, isBinary)


def bound_intake(server: Any) -> None:
    build_channel = server.http_factory.buildProtocol

    def bounded_channel(address: object) -> Any:
        channel = build_channel(address)
        channel.requestFactory = BoundedRequest
        return channel

    server.http_factory.buildProtocol = bounded_channel
    server.ws_factory.protocol = BoundedSocket
