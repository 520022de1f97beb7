"""What people do to a kept room, other than arrange its seats."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from games.models import Player
from games.visitors import Visitor

from ...models import Knock, Member, QueuePlace, Room
from ..access import Access, access_of
from ..codes import save_with_new_code
from ..locks import RoomClosedError, RoomError, locked
from ..matches import settle_match
from . import members, rotation

MOST_WAITING = 30
"""In the queue, and at the door."""


def keep(room: Room, visitor: Visitor, title: str) -> None:
    """Give the room a title, or another one. The matches that it has had so far count."""
    with _as_host(room, visitor) as access:
        was_kept, room.title = room.kept, title
        if was_kept:
            return
        assert access.seat and access.seat.player
        members.make_host(members.enrol(room, access.seat.player, access.seat.name))
        # Seats that have moved to other browsers since the deal are still these people's.
        known: list[int | None] = [None] * room.size
        for seat in room.seats.exclude(player=None):
            (known[seat.number],) = members.enrol_seats(room, [seat])
        for played in room.matches.select_related("match").order_by("pk"):
            played.members = known
            if played.match.over:
                settle_match(room, played)
            else:
                played.members = members.enrol_seats(room, played.match.seats.all(), known)
                played.save()
                room.seats.all().delete()


def queue_up(room: Room, player: Player) -> None:
    with locked(room):
        access = _access_to_wait(room, player)
        room.queue.filter(QueuePlace.lapsed()).delete()
        if access.member:
            members.use_on(access.member, player)
            access = access_of(room, access.visitor)
        has_place = access.seat or access.is_playing or access.plays_elsewhere
        if has_place or room.queue.filter(player__in=access.visitor.players()).exists():
            return
        if room.queue.count() >= MOST_WAITING:
            raise RoomError(_("Too many people are waiting already."))
        room.queue.create(player=player)
        if room.match_id is None:
            rotation.free_abandoned_seats(room)
            rotation.seat_the_queue(room)


def leave_queue(room: Room, visitor: Visitor) -> None:
    room.queue.filter(player__in=visitor.players()).delete()


def knock(room: Room, player: Player) -> None:
    with locked(room):
        if _access_to_wait(room, player).member:
            return
        room.knocks.filter(Knock.lapsed()).delete()
        if room.knocks.exclude(player=player).count() >= MOST_WAITING:
            raise RoomError(_("Too many people are waiting already."))
        room.knocks.get_or_create(player=player)


def answer_knock(
    room: Room, visitor: Visitor, knock_id: int, answer: str
) -> tuple[Member, Player] | None:
    """`answer` is "new", "no", or the id of the member that this person already is.

    In that last case it gives the member and their new player.
    """
    with _as_member(room, visitor):
        waiting = room.knocks.filter(pk=knock_id).exclude(Knock.lapsed()).first()
        if waiting is None:
            return None
        if answer == "new":
            members.enrol(room, waiting.player, waiting.player.name)
        elif answer == "no":
            waiting.delete()
        else:
            member = _member(room, answer)
            members.recognise(room, member, waiting.player)
            return member, waiting.player
    return None


def recognise(member: Member, player: Player) -> None:
    """Add this browser to the member whose private link it opened."""
    with locked(member.room):
        members.recognise(member.room, member, player)


def set_aside(room: Room, visitor: Visitor, match_id: str) -> None:
    """Free the room of a match that nobody else is at. Its players can still finish it."""
    with _as_member(room, visitor):
        if room.match_id != match_id or room.match is None:
            return
        others = room.match.seats.people().exclude(player__in=visitor.players())
        if others.playing().exists():
            raise RoomError(_("That match is still being played."))
        rotation.after_match(room, room.match)


def remove_member(room: Room, visitor: Visitor, member_id: str) -> None:
    with _as_host(room, visitor):
        member = _member(room, member_id)
        if member.is_host:
            raise RoomError(_("Hand the room over first."))
        members.shut_out(room, list(member.players.all()))
        members.dismiss(member)


def stop_being_member(room: Room, visitor: Visitor) -> None:
    """Unlike someone removed, they may come back, and start a new record."""
    with locked(room):
        member = access_of(room, visitor).member
        if member and member.is_host:
            raise RoomError(_("Hand the room over first."))
        if member:
            member.room = room
            members.dismiss(member)


def hand_over(room: Room, visitor: Visitor, member_id: str) -> None:
    with _as_host(room, visitor):
        members.make_host(_member(room, member_id))


def change_code(room: Room, visitor: Visitor) -> None:
    """Whoever had only the old code is out."""
    with _as_host(room, visitor):
        for places in (room.seats.filter(level=""), room.queue.all(), room.knocks.all()):
            places.exclude(player__in=members.insiders(room)).delete()
        room.access_version += 1
        save_with_new_code(room)


def close(room: Room, visitor: Visitor) -> None:
    with _as_host(room, visitor):
        empty(room)


def empty(room: Room) -> None:
    """All that is left of a closed room is that it was closed. Its players keep their matches."""
    for rows in (room.members, room.matches, room.messages, room.seats, room.queue, room.knocks):
        rows.all().delete()
    room.title, room.listing, room.match, room.closed = "", "", None, True
    room.access_version += 1


@contextmanager
def _as_host(room: Room, visitor: Visitor) -> Iterator[Access]:
    with locked(room):
        access = access_of(room, visitor)
        if not access.is_host:
            raise PermissionDenied(_("Only the host can do that."))
        yield access


@contextmanager
def _as_member(room: Room, visitor: Visitor) -> Iterator[None]:
    with locked(room):
        if access_of(room, visitor).member is None:
            raise PermissionDenied(_("Only a member can do that."))
        yield


def _access_to_wait(room: Room, player: Player) -> Access:
    access = access_of(room, Visitor(player.pk, player.user_id))
    if not room.kept or access.is_removed:
        raise RoomClosedError
    return access


def _member(room: Room, member_id: str) -> Member:
    found = [member for member in room.members.current() if str(member.pk) == member_id]
    if not found:
        raise RoomError(_("That person is no longer a member."))
    return found[0]
