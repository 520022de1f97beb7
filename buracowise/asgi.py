import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

from games.web.whole_posts import finishing_posts

from .operations.collector import NotedRequest
from .operations.data_folder import make_data_folder
from .operations.postgresql import PATIENCE_SECONDS, ImpatientConnection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buracowise.settings")
make_data_folder(settings.DATA)
ImpatientConnection.patience = PATIENCE_SECONDS
_django = get_asgi_application()
_django.request_class = NotedRequest
_pages = finishing_posts(_django)

from .urls import socket_patterns  # noqa: E402 - models can be imported only now

application = ProtocolTypeRouter({"http": _pages, "websocket": URLRouter(socket_patterns)})
