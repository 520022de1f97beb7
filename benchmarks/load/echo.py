"""The yardstick: a bare Channels consumer that sends back what it is sent."""

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings


class Echo(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.accept()
        await self.send('{"type":"open"}')

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data)


if not settings.configured:
    settings.configure()
application = Echo.as_asgi()
