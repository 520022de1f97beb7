"""Deleting what nobody can reach any more."""

from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Match, Player, Seat
from games.web.models import Receipt

from .models import (
    KEPT_ROOM_LIFETIME,
    MESSAGE_LIFETIME,
    Attendee,
    Knock,
    Member,
    Message,
    QueuePlace,
    RatedSeat,
    Room,
    SeatRequest,
    Seeker,
)
from .ratings.ledger import settle_abandoned
from .rooms.kept.forgetting import forget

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
    never_played = Q(
        active_at__lt=now - IDLE_GUEST_KEPT,
        seats=None,
        room_seats=None,
        memberships=None,
        profile__seats=None,
    )
    guests = Player.objects.filter(Q(active_at__lt=cookie_gone) | never_played, user=None)
    staying = Player.objects.filter(memberships=OuterRef("pk")).exclude(pk__in=guests.values("pk"))
    held_seats = Seat.objects.filter(match=OuterRef("pk"), player__isnull=False)
    deserted = Match.objects.filter(~Exists(held_seats))
    rooms = Room.objects.filter(
        Q(title="", match=None, active_at__lt=now - EXPIRED_ROOM_KEPT)
        | Q(title="", active_at__lt=now - STARTED_ROOM_KEPT)
        | Q(title="", match__in=deserted.values("pk"))
        | Q(active_at__lt=now - KEPT_ROOM_LIFETIME - EXPIRED_ROOM_KEPT)
    )
    sweep()
    forget(Member.objects.current().filter(~Exists(staying)))
    Seat.objects.filter(player__in=guests.values("pk")).update(name="")
    return {
        "guests": _delete(guests),
        "rooms": _delete(rooms),
        "sessions": _delete(Session.objects.filter(expire_date__lt=now)),
        "matches": _delete(deserted),
    }


def sweep() -> None:
    """Delete what lasts a day or less, and rate abandoned matches. It is done every hour."""
    now = timezone.now()
    Receipt.objects.spent().delete()
    Message.objects.filter(sent_at__lt=now - MESSAGE_LIFETIME).delete()
    Attendee.objects.filter(seen_at__lt=now - timedelta(hours=1)).delete()
    SeatRequest.objects.exclude(pk__in=SeatRequest.objects.fresh()).delete()
    QueuePlace.objects.filter(QueuePlace.lapsed()).delete()
    Knock.objects.filter(Knock.lapsed()).delete()
    AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
    Seeker.objects.filter(seen_at__lt=now - timedelta(days=1)).delete()
    settle_abandoned(RatedSeat.objects.all())


def _delete(rows: QuerySet[Any]) -> int:
    """A few at a time, so that live tables never wait long for the database."""
    keys = sorted(set(rows.values_list("pk", flat=True)))
    for first in range(0, len(keys), BATCH):
        rows.filter(pk__in=keys[first : first + BATCH]).delete()
    return len(keys)
