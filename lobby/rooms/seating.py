"""Every change to a room. Each holds the room's lock, so of two rivals one simply comes second."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.matches.service import create_match
from games.models import Level, MatchSettings, Player, Seat
from games.visitors import Visitor

from ..models import Room, RoomSeat
from ..quick.views import PARTNER_LEVEL
from .codes import draw_code
from .hosting import find_host


class RoomClosedError(Exception):
    """The room has started or expired, or has no seat for this visitor; its page says which."""


class SeatingError(Exception):
    """The message is for the visitor."""


def open_room(host: Player, chosen: MatchSettings) -> Room:
    room = Room(host=host, founder=host, language=get_language() or settings.LANGUAGE_CODE)
    room.settings = chosen
    while True:
        room.code = draw_code()
        try:
            with transaction.atomic():
                room.save()
                room.seats.create(number=0, player=host, name=host.name)
        except IntegrityError:
            if not Room.objects.filter(code=room.code).exists():
                raise
        else:
            return room


def seat_of(room: Room, visitor: Visitor) -> RoomSeat | None:
    seats = room.seats.filter(player__in=visitor.players())
    return min(seats, key=lambda seat: seat.player_id != visitor.player_id, default=None)


def free_numbers(room: Room) -> list[int]:
    return sorted(set(range(room.size)) - set(room.seats.values_list("number", flat=True)))


def was_removed(room: Room, visitor: Visitor) -> bool:
    return room.removed.filter(pk__in=visitor.players()).exists()


def join(room: Room, player: Player, wanted: int | None) -> None:
    """Take the wanted seat or else the next free one, or keep the one held."""
    visitor = Visitor(player.pk, player.user_id)
    with _open(room):
        seat = seat_of(room, visitor)
        if seat is None:
            free = free_numbers(room)
            if not free or was_removed(room, visitor):
                raise RoomClosedError
            number = wanted if wanted is not None and wanted in free else free[0]
            seat = RoomSeat(room=room, number=number, player=player)
        seat.name = player.name
        seat.save()
        room.host_id = find_host(room)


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
        for seat in room.seats.filter(pk=seat_id):
            # Someone who is host only for a while cannot shut the founder out.
            if seat.player_id and seat.player_id not in (room.founder_id, room.host_id):
                room.removed.add(seat.player_id)
            seat.delete()
        room.host_id = find_host(room)


def readmit(room: Room, visitor: Visitor, player_id: int) -> None:
    with _open(room):
        _require_host(room, visitor)
        room.removed.remove(player_id)


def change_settings(room: Room, visitor: Visitor, chosen: MatchSettings) -> None:
    """At a smaller table the people move up, and computers give way to them."""
    with _open(room):
        _require_host(room, visitor)
        size = chosen.mode.seats
        if room.seats.filter(level="").count() > size:
            raise SeatingError(_("There are more than two people here. Remove someone first."))
        room.seats.filter(number__gte=size).exclude(level="").delete()
        for seat in room.seats.filter(number__gte=size):
            people = room.seats.filter(level="").values_list("number", flat=True)
            seat.number = min(set(range(size)) - set(people))
            room.seats.filter(number=seat.number).delete()
            seat.save()
        room.settings = chosen


def leave(room: Room, visitor: Visitor) -> None:
    with _open(room):
        if seat := seat_of(room, visitor):
            seat.delete()
        room.host_id = find_host(room)


def deal(room: Room, visitor: Visitor) -> None:
    with _open(room):
        _require_host(room, visitor)
        taken = {seat.number: seat for seat in room.seats.all()}
        seats = [_table_seat(taken, number, room.size) for number in range(room.size)]
        room.match = create_match(seats, settings=room.settings)


def mark_present(room: Room, seat: RoomSeat) -> None:
    """The seat's page is open. That keeps the room alive, and may make its player the host."""
    with _open(room):
        room.seats.filter(pk=seat.pk).update(connected=True, seen_at=timezone.now())
        room.host_id = find_host(room)


def set_language(room: Room, language: str) -> None:
    if room.language != language:
        room.language = language
        room.save(update_fields=["language"])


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
        away_since = timezone.now() if seat.present else seat.seen_at
        return Seat(
            player_id=seat.player_id, name=seat.name, level=seat.level, away_since=away_since
        )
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
