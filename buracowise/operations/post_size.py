"""Daphne reads a whole post before Django can refuse it. This refuses first."""

from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings

LINGER_SECONDS = 2

_REFUSAL = b"Too large to send. / Grande demais para enviar.\n"
_TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    b"Content-Length: %d\r\n\r\n%s" % (len(_REFUSAL), _REFUSAL)
)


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
        if self.transport is None:
            # It has become a socket, and would stay in a cycle: see `collector`.
            self.channel.requests.clear()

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


def limit_post_size(server: Any) -> None:
    build_channel = server.http_factory.buildProtocol

    def bounded_channel(address: object) -> Any:
        channel = build_channel(address)
        channel.requestFactory = BoundedRequest
        return channel

    server.http_factory.buildProtocol = bounded_channel
