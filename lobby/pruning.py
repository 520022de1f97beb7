"""Deleting what nobody can reach any more."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Match, Player, Seat
from games.web.models import Receipt

from .models import Room

# For this long an expired room still says that it has expired, rather than that it never was.
EXPIRED_ROOM_KEPT = timedelta(days=7)
# A started room's link is how most people find their way back to the table.
STARTED_ROOM_KEPT = timedelta(days=90)
IDLE_GUEST_KEPT = timedelta(days=30)
BATCH = 20


def prune() -> dict[str, int]:
    """How many of each were deleted."""
    now = timezone.now()
    cookie_gone = now - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
    rooms = Room.objects.filter(
        Q(match=None, active_at__lt=now - EXPIRED_ROOM_KEPT)
        | Q(active_at__lt=now - STARTED_ROOM_KEPT)
    )
    never_played = Q(active_at__lt=now - IDLE_GUEST_KEPT, seats=None, room_seats=None)
    guests = Player.objects.filter(Q(active_at__lt=cookie_gone) | never_played, user=None)
    held_seats = Seat.objects.filter(match=OuterRef("pk"), player__isnull=False)
    Receipt.objects.spent().delete()
    return {
        "rooms": _delete(rooms),
        "sessions": _delete(Session.objects.filter(expire_date__lt=now)),
        "guests": _delete(guests),
        "matches": _delete(Match.objects.filter(~Exists(held_seats))),
    }


def _delete(rows: QuerySet[Any]) -> int:
    """A few at a time, so that live tables never wait long for the database."""
    keys = sorted(set(rows.values_list("pk", flat=True)))
    for first in range(0, len(keys), BATCH):
        rows.filter(pk__in=keys[first : first + BATCH]).delete()
    return len(keys)
