import asyncio
import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings

from games.web import relay
from games.web.tasks import spawn
from games.web.uninterrupted_posts import uninterrupted_posts

from .operations.data_folder import make_data_folder
from .operations.pages import PageHandler
from .operations.postgresql import PATIENCE_SECONDS, ImpatientConnection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buracowise.settings")
make_data_folder(settings.DATA)
ImpatientConnection.patience = PATIENCE_SECONDS
django.setup(set_prefix=False)
_pages = uninterrupted_posts(PageHandler())

from lobby.live import hub  # noqa: E402 - models can be imported only now

from .urls import socket_patterns  # noqa: E402


class _Site(ProtocolTypeRouter):
    _loop: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """ASGI has no start that every server announces, so the first visitor starts the loop."""
        if self._loop is None:
            relay.start()
            self._loop = spawn(hub.run_for_ever())
        await super().__call__(scope, receive, send)


application = _Site({"http": _pages, "websocket": URLRouter(socket_patterns)})
