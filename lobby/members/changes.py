"""Changes to who is who. Every change to a room holds its lock, so of two rivals one comes second.

A change that needs a match too takes the match first.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from games.people import Person

from ..live.topics import announce
from .models import Holder, Member, Room, Status, new_member_token

MOST_WITHOUT_A_PHONE = 128

members_merging = Signal()
"""Sent with the `other` member, who is about to be deleted, and the `member` who takes over."""
member_leaving = Signal()
"""Sent with the `member`, who has been removed or has gone."""


class RoomClosedError(Exception):
    """The room has started or expired, or has no seat for this visitor; its page says which."""


class RoomError(Exception):
    """The message is for the visitor."""


@contextmanager
def locked(room: Room, is_visit: bool = True) -> Iterator[None]:
    """Read the room afresh. Afterwards save it, and tell its pages.

    A visit puts off the room's expiry, and is refused once it has expired.
    """
    with transaction.atomic():
        room.refresh_from_db(from_queryset=Room.objects.select_for_update())
        if is_visit and room.expired:
            raise RoomClosedError
        yield
        room.active_at = timezone.now() if is_visit else room.active_at
        room.save()
        announce(room.topic)


def enrol(room: Room, person: Person, status: Status = Status.VISITOR) -> Member:
    """Their member, made if they have none. Until it is admitted, it follows their name."""
    member = room.members.of(person).first()
    if member is None:
        member = room.members.create(name=person.name, status=status)
        hold(member, person.pk)
    elif member.status == Status.REMOVED:
        raise RoomClosedError
    elif not member.is_admitted:
        member.status = Status.VISITOR if status == Status.VISITOR else member.status
        update(member, status=member.status, name=person.name, active_at=timezone.now())
    return member


def add_by_name(room: Room, name: str) -> Member:
    """Someone with no phone. No person holds the member until they claim it."""
    members = room.members.admitted()
    if name.casefold() in {each.name.casefold() for each in members}:
        taken = _("This room already has a member called %(name)s. Add a surname or a nickname.")
        raise RoomError(taken % {"name": name})
    if members.filter(unclaimed=True).count() >= MOST_WITHOUT_A_PHONE:
        raise RoomError(_("This room has as many members with no phone as it can hold."))
    return room.members.create(name=name, status=Status.ADMITTED, unclaimed=True)


def admit(member: Member) -> None:
    if member.status == Status.VISITOR:
        update(member, status=Status.ADMITTED, came_at=timezone.now())


def hold(member: Member, person_id: int) -> None:
    """This person is the member, and the one who plays for it from now on."""
    if member.unclaimed:
        # Until now every member could see its link.
        update(member, unclaimed=False, token=new_member_token())
    Holder.objects.filter(room=member.room_id, person=person_id).delete()
    member.holders.create(room_id=member.room_id, person_id=person_id)


def update(member: Member, **fields: object) -> None:
    for name, value in fields.items():
        setattr(member, name, value)
    member.save(update_fields=fields)


def recognise(member: Member, person: Person) -> None:
    """This person is that member. Whatever they did here under another name comes along."""
    other = member.room.members.of(person).first()
    if other and other != member and other.status != Status.REMOVED:
        merge(other, member)
    hold(member, person.pk)
    if not person.name:
        Person.objects.filter(pk=person.pk).update(name=member.name)
        person.name = member.name


def merge(other: Member, member: Member) -> None:
    """Two records turn out to be one person's."""
    members_merging.send(Member, other=other, member=member)
    for holder in other.holders.all():
        hold(member, holder.person_id)
    member.is_host |= other.is_host
    member.unclaimed &= other.unclaimed
    member.name, member.queued_at = member.name or other.name, member.queued_at or other.queued_at
    member.status = other.status if other.is_admitted or member.is_stranger else member.status
    member.knocked_at = None
    other.delete()
    member.save()


def make_host(member: Member) -> None:
    Member.objects.filter(room=member.room_id).update(is_host=False)
    update(member, is_host=True)


def shut_out(member: Member) -> None:
    """Their holders and name stay, so that they stay out and the host can let them back."""
    _leave(member, status=Status.REMOVED)


def dismiss(member: Member) -> None:
    member.holders.all().delete()
    _leave(member, status=Status.GONE, name="")


def close(room: Room) -> None:
    """All that is left of a closed room is that it was closed. Its players keep their matches."""
    for rows in (room.seats, room.matches, room.members):
        rows.all().delete()
    room.title, room.listing, room.dealt, room.closed = "", "", False, True


def _leave(member: Member, **fields: object) -> None:
    """The oldest member of a kept room who has a phone inherits the role of host."""
    was_host = member.is_host
    update(
        member, token=new_member_token(), is_host=False, queued_at=None, knocked_at=None, **fields
    )
    member_leaving.send(Member, member=member)
    if was_host and member.room.kept and (heir := member.room.members.claimed().first()):
        make_host(heir)
