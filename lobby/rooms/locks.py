"""Every change to a room holds its lock, so of two rivals one simply comes second.

A change that needs a match too takes the match first.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from ..models import Room


class RoomClosedError(Exception):
    """The room has started or expired, or has no seat for this visitor; its page says which."""


class RoomError(Exception):
    """The message is for the visitor."""


@contextmanager
def locked(room: Room) -> Iterator[None]:
    """Read the room afresh, and save it afterwards."""
    with transaction.atomic():
        room.refresh_from_db(from_queryset=Room.objects.select_for_update())
        if room.expired:
            raise RoomClosedError
        yield
        room.active_at = timezone.now()
        room.save()
