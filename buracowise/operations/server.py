"""Daphne, set up for many long-lived sockets."""

from daphne.server import Server, twisted_loop  # isort: skip - it installs Twisted's reactor

import gc
import sys
from collections.abc import Callable
from typing import Any

PING_SECONDS = 10
PONG_SECONDS = 15
COLLECTOR_THRESHOLDS = 700, 1, 300
"""A full collection walks every socket and stops all tables: make it rare, and the others small."""


class _SiteServer(Server):  # type: ignore[misc]
    def kill_all_applications(self) -> Any:
        # Daphne assumes an application for each connection, which a finished request lacks.
        self.connections: dict[Any, Any] = {
            protocol: details
            for protocol, details in self.connections.items()
            if "application_instance" in details
        }
        return super().kill_all_applications()


def serve(host: str, port: int, when_ready: Callable[[], None]) -> None:
    from ..asgi import application
    from .intake import bound_intake
    from .upkeep import start_upkeep

    def ready() -> None:
        bound_intake(server)
        # Daphne pings only silent peers, so one that talks and never reads would fill our memory.
        server.ws_factory.setProtocolOptions(
            autoPingInterval=PING_SECONDS, autoPingRestartOnAnyTraffic=False
        )
        twisted_loop.call_soon(when_ready)

    interface = host.replace(":", r"\:")
    server = _SiteServer(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        ping_interval=float("inf"),
        ping_timeout=PONG_SECONDS,
        websocket_timeout=-1,
        websocket_handshake_timeout=20,
        ready_callable=ready,
    )
    # The event loop, the database thread and the computer's thread share one interpreter lock.
    # A move takes it dozens of times, and must not wait long for a thinking computer each time.
    sys.setswitchinterval(0.0002)
    gc.freeze()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    start_upkeep()
    server.run()
    if server.abort_start:
        sys.exit(1)
