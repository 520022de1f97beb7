"""/healthz, for a load balancer or a monitor."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from lobby.live.models import Lock

TIMEOUT_SECONDS = 5


@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    layer: Any = get_channel_layer()
    database, channel_layer = await asyncio.gather(
        _works(sync_to_async(_write)()), _works(layer.group_send("health", {"type": "probe"}))
    )
    return JsonResponse(
        {"database": database, "channel_layer": channel_layer},
        status=200 if database and channel_layer else 503,
    )


def _write() -> None:
    """A database that is full, locked or read-only can still be read."""
    Lock.objects.update_or_create(name="health", defaults={"due_at": timezone.now()})


async def _works(probe: Awaitable[object]) -> bool:
    try:
        await asyncio.wait_for(probe, TIMEOUT_SECONDS)
    except Exception:
        return False
    return True
