"""Daphne, set up for many long-lived sockets."""

from daphne.server import Server, twisted_loop  # isort: skip - it installs Twisted's reactor

import sys
from collections.abc import Callable
from typing import Any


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
    from games.web.tasks import spawn

    from ..asgi import application
    from .collector import collect_for_ever
    from .open_files import raise_open_file_limit
    from .post_size import limit_post_size
    from .sockets import Socket
    from .upkeep import start_upkeep

    def ready() -> None:
        limit_post_size(server)
        server.ws_factory.protocol = Socket
        twisted_loop.call_soon(spawn, collect_for_ever(lambda: not server.connections))
        twisted_loop.call_soon(when_ready)

    interface = host.replace(":", r"\:")
    server = _SiteServer(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        ping_interval=float("inf"),  # `Socket` has its own pings
        websocket_timeout=-1,
        websocket_handshake_timeout=20,
        ready_callable=ready,
    )
    # The event loop, the database thread and the computers' threads share one interpreter lock.
    # A move takes it dozens of times, and must not wait long for a thinking computer each time.
    sys.setswitchinterval(0.0002)
    raise_open_file_limit()
    start_upkeep()
    server.run()
    if server.abort_start:
        sys.exit(1)
