from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.people import Person

from ..people.records import delete_in_batches
from . import changes
from .models import KEPT_ROOM_LIFETIME, Holder, Member, Room, Status

# For this long an expired room still says that it has expired, rather than that it never was.
EXPIRED_ROOM_KEPT = timedelta(days=7)
# A started room's link is how most people find their way back to the table.
STARTED_ROOM_KEPT = timedelta(days=90)
IDLE_VISITOR_KEPT = timedelta(days=7)


def export(person: Person) -> dict[str, Any]:
    members = Member.objects.of(person).admitted().exclude(room__title="").select_related("room")
    return {"rooms": [{"title": m.room.title, "name": m.name, "host": m.is_host} for m in members]}


def merge(guest: Person, account: Person) -> None:
    for room in Room.objects.filter(holders__person=guest).order_by("pk"):
        with changes.locked(room, is_visit=False):
            mine, theirs = room.members.of(account).first(), room.members.of(guest).get()
            room.holders.filter(person=guest).delete()
            # Ana may be logging in on Bia's phone, and joining two records cannot be undone.
            if mine and mine != theirs and _may_be_one(mine, theirs):
                mine, other = sorted(
                    [mine, theirs], key=lambda each: (not each.is_admitted, each.pk)
                )
                changes.merge(other, mine)
            if mine and theirs.status == Status.REMOVED and not mine.is_admitted:
                changes.shut_out(mine)
            changes.hold(mine or theirs, account.pk)


def _may_be_one(one: Member, other: Member) -> bool:
    names = {each.name.casefold() for each in (one, other) if each.is_admitted and each.name}
    return len(names) < 2 and Status.REMOVED not in (one.status, other.status)


def erase(person: Person, on_request: bool) -> None:
    """A kept room goes on under its oldest member, and closes if only unclaimed ones are left."""
    for member in leaving_with(person, on_request).select_related("room"):
        with changes.locked(member.room, is_visit=False):
            member.refresh_from_db(fields=["is_host"])
            changes.dismiss(member)
            if member.room.kept and not member.room.members.claimed().exists():
                changes.close(member.room)


def leaving_with(person: Person, on_request: bool) -> QuerySet[Member]:
    """Pruning an old phone's guest spares the members that other phones still hold."""
    others = Holder.objects.exclude(person=person).filter(member__holders__person=person)
    theirs = Member.objects.of(person)
    return theirs if on_request else theirs.exclude(pk__in=others.values("member"))


def needs(guests: QuerySet[Person]) -> QuerySet[Person]:
    return guests.filter(holders__member__status__in=[Status.ADMITTED, Status.REMOVED])


def sweep() -> None:
    idle = Member.objects.filter(active_at__lt=timezone.now() - IDLE_VISITOR_KEPT, is_host=False)
    delete_in_batches(idle.filter(status__in=[Status.VISITOR, Status.STRANGER]))


def prune() -> dict[str, int]:
    now = timezone.now()
    is_over = Q(title="", dealt=False, active_at__lt=now - EXPIRED_ROOM_KEPT)
    is_over |= Q(title="", active_at__lt=now - STARTED_ROOM_KEPT)
    is_over |= Q(active_at__lt=now - KEPT_ROOM_LIFETIME - EXPIRED_ROOM_KEPT)
    held = Room.objects.filter(matches__match__seats__player__isnull=False).values("pk")
    is_over |= Q(title="", dealt=True) & ~Q(pk__in=held)
    return {"rooms": delete_in_batches(Room.objects.filter(is_over))}
