"""Every change to a room. Each holds the room's lock, so of two rivals one simply comes second."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.matches.service import create_match
from games.models import Level, Player, Seat
from games.visitors import Visitor

from ..models import Room, RoomSeat
from ..views import PARTNER_LEVEL
from .codes import draw_code


class RoomClosedError(Exception):
    """The room has started or expired, or is full; its page says which."""


class SeatingError(Exception):
    """The message is for the visitor."""


def open_room(host: Player, mode: str, target: int, clock: int | None) -> Room:
    while True:
        code = draw_code()
        try:
            with transaction.atomic():
                room = Room.objects.create(
                    code=code,
                    mode=mode,
                    target=target,
                    clock=clock,
                    host=host,
                    founder=host,
                    language=get_language() or settings.LANGUAGE_CODE,
                )
                room.seats.create(number=0, player=host, name=host.name)
        except IntegrityError:
            if not Room.objects.filter(code=code).exists():
                raise
        else:
            return room


def seat_of(room: Room, visitor: Visitor) -> RoomSeat | None:
    seats = room.seats.filter(player__in=visitor.players())
    return min(seats, key=lambda seat: seat.player_id != visitor.player_id, default=None)


def free_numbers(room: Room) -> list[int]:
    return sorted(set(range(room.size)) - set(room.seats.values_list("number", flat=True)))


def join(room: Room, player: Player, wanted: int | None, ticket: str) -> int | None:
    """Take the wanted seat or else the next free one, or keep the one held.

    A new guest who taps twice arrives as two players, since the first reply's cookie is dropped.
    The form's ticket shows that they are one: the answer is then the player who has the seat.
    """
    with _open(room):
        seat = seat_of(room, Visitor(player.pk, player.user_id))
        if seat is None:
            guests = room.seats.filter(level="", player__user=None).exclude(ticket="")
            if first_tap := guests.filter(ticket=ticket).first():
                return first_tap.player_id
            free = free_numbers(room)
            if not free:
                raise RoomClosedError
            number = wanted if wanted is not None and wanted in free else free[0]
            seat = RoomSeat(room=room, number=number, player=player, ticket=ticket)
        seat.name = player.name
        seat.save()
        _find_host(room)
        return None


def sit(room: Room, visitor: Visitor, number: int) -> None:
    """Move to another seat. A computer gives way, and only the host may swap with a person."""
    with _open(room):
        mine = _own_seat(room, visitor)
        other = room.seats.filter(number=number).exclude(pk=mine.pk).first()
        if other and other.player_id and mine.player_id != room.host_id:
            raise SeatingError(_("Someone has just taken that seat."))
        if other:
            other.delete()
            other.number = mine.number
        mine.number = number
        mine.save()
        if other:
            other.save()


def seat_computer(room: Room, visitor: Visitor, number: int, level: str) -> None:
    with _open(room):
        _require_host(room, visitor)
        if room.seats.filter(number=number, level="").exists():
            raise SeatingError(_("Someone has just taken that seat."))
        room.seats.update_or_create(number=number, defaults={"level": level})


def remove(room: Room, visitor: Visitor, seat_id: int) -> None:
    """By id rather than number, so that a late tap cannot remove whoever sat down next."""
    with _open(room):
        _require_host(room, visitor)
        room.seats.filter(pk=seat_id).delete()
        _find_host(room)


def leave(room: Room, visitor: Visitor) -> None:
    with _open(room):
        if seat := seat_of(room, visitor):
            seat.delete()
        _find_host(room)


def deal(room: Room, visitor: Visitor) -> None:
    with _open(room):
        _require_host(room, visitor)
        taken = {seat.number: seat for seat in room.seats.all()}
        seats = [_table_seat(taken, number, room.size) for number in range(room.size)]
        room.match = create_match(seats, target=room.target, clock=room.clock)


def mark_present(room: Room, seat: RoomSeat) -> None:
    """The seat's page is open. That keeps the room alive, and may make its player the host."""
    with _open(room):
        room.seats.filter(pk=seat.pk).update(connected=True, seen_at=timezone.now())
        _find_host(room)


def mark_away(seat_id: int) -> None:
    """The seat is kept: most often its player is in WhatsApp, sending the link."""
    RoomSeat.objects.filter(pk=seat_id).update(connected=False, seen_at=timezone.now())


@contextmanager
def _open(room: Room) -> Iterator[None]:
    with transaction.atomic():
        room.refresh_from_db(from_queryset=Room.objects.select_for_update())
        if room.match_id or room.expired:
            raise RoomClosedError
        yield
        room.active_at = timezone.now()
        room.save()


def _table_seat(taken: dict[int, RoomSeat], number: int, size: int) -> Seat:
    if seat := taken.get(number):
        return Seat(player_id=seat.player_id, name=seat.name, level=seat.level)
    partner = taken.get((number + 2) % size)
    return Seat(level=PARTNER_LEVEL if partner and partner.player_id else Level.MEDIUM)


def _own_seat(room: Room, visitor: Visitor) -> RoomSeat:
    seat = seat_of(room, visitor)
    if seat is None:
        raise SeatingError(_("Take a seat first."))
    return seat


def _require_host(room: Room, visitor: Visitor) -> None:
    if _own_seat(room, visitor).player_id != room.host_id:
        raise SeatingError(_("Only the host can do that."))


def _find_host(room: Room) -> None:
    """The founder is host whenever present. The role passes on once others have waited long."""
    people = list(room.seats.filter(level="").order_by("taken_at"))
    host = next((seat for seat in people if seat.player_id == room.host_id), None)
    present = [seat for seat in people if seat.present]
    if any(seat.player_id == room.founder_id for seat in present):
        room.host_id = room.founder_id
    elif host is None:
        room.host_id = next((seat.player_id for seat in (*present, *people)), None)
    elif present and not host.present:
        waited = timezone.now() - max(host.seen_at, present[0].taken_at)
        if waited > timedelta(seconds=settings.HOST_GRACE_SECONDS):
            room.host_id = present[0].player_id
