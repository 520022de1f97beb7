import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

from games.web.whole_posts import finishing_posts

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buracowise.settings")
_pages = finishing_posts(get_asgi_application())

from .urls import socket_patterns  # noqa: E402 - models can be imported only now

application = ProtocolTypeRouter({"http": _pages, "websocket": URLRouter(socket_patterns)})
