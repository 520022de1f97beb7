from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.people import Person
from games.rules import fields_of

from ..live.topics import announce
from ..people.records import delete_in_batches
from .models import Pad

EMPTY_KEPT = timedelta(days=7)
WRITTEN_KEPT = timedelta(days=90)
IN_A_ROOM_KEPT = timedelta(days=365)


def export(person: Person) -> dict[str, Any]:
    pads = Pad.objects.of(person).prefetch_related("seats__member")
    return {"score_pads": list(map(_entry, pads))}


def lock(person: Person) -> None:
    list(Pad.objects.filter(writer=person).order_by("pk").select_for_update())


def merge(guest: Person, account: Person) -> None:
    Pad.objects.filter(writer=guest).update(writer=account)


@transaction.atomic
def erase(person: Person, on_request: bool) -> None:
    """What they gave to a room's or a tournament's standings stays."""
    pads = list(Pad.objects.of(person).select_for_update())
    Pad.objects.of(person).delete()
    for pad in pads:
        announce(pad.topic)


def needs(guests: QuerySet[Person]) -> QuerySet[Person]:
    return guests.filter(pk__in=Pad.objects.exclude(writer=None).values("writer"))


def prune() -> dict[str, int]:
    now = timezone.now()
    is_old = Q(hands=[], active_at__lt=now - EMPTY_KEPT) | Q(active_at__lt=now - IN_A_ROOM_KEPT)
    is_old |= Q(room=None, active_at__lt=now - WRITTEN_KEPT)
    return {"score pads": delete_in_batches(Pad.objects.filter(is_old))}


def _entry(pad: Pad) -> dict[str, Any]:
    return {
        "link": pad.get_absolute_url(),
        "played_at": pad.played_at,
        **fields_of(pad.settings.rules),
        "target": pad.target,
        "length": pad.length,
        "names": pad.sides,
        "hands": pad.scores,
        "counts": [hand["counts"] for hand in pad.hands],
        "totals": pad.totals,
        "winner": pad.winner,
    }
