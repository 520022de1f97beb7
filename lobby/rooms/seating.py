"""Opening a room, arranging its seats, and the deal."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.matches.service import create_match, lead_after
from games.models import MatchSettings, Player, Seat
from games.visitors import Visitor

from ..models import STRANGER_SEAT_KEPT, Hold, Member, Room, RoomSeat
from ..profiles import find_profile
from .access import Access, access_of
from .codes import save_with_new_code
from .hosting import find_host
from .kept import members, rotation
from .locks import RoomClosedError, RoomError, locked
from .matches import begin_match


@transaction.atomic
def open_room(host: Player, chosen: MatchSettings) -> Room:
    room = Room(host=host, founder=host, language=get_language() or settings.LANGUAGE_CODE)
    room.settings = chosen
    save_with_new_code(room)
    room.seats.create(number=0, player=host, name=host.name)
    return room


def join(room: Room, player: Player, wanted: int | None) -> None:
    """Take the wanted seat or else the next free one, or keep the one held."""
    with changing_seats(room, Visitor(player.pk, player.user_id)) as access:
        if access.is_removed:
            raise RoomClosedError
        if access.member:
            members.use_on(access.member, player)
            members.rename(access.member, player)
            access = access_of(room, access.visitor)
        seat = access.seat or RoomSeat(room=room, player=player)
        if seat.pk is None:
            free = room.free_numbers()
            number = wanted if wanted in free else next(iter(free), None)
            gave_up_a_seat = room.queue.filter(player=player, just_played=True).exists()
            if number is None and room.kept and not gave_up_a_seat:
                number = rotation.make_room(room, for_join=True)
            if number is None:
                raise RoomClosedError
            seat.number = number
        seat.name, seat.hold, seat.stranger = player.name, "", False
        seat.connected, seat.seen_at = True, timezone.now()
        seat.save()
        room.queue.filter(player__in=access.visitor.players()).delete()


def sit(room: Room, visitor: Visitor, number: int) -> None:
    """Move to another seat. Swapping with a person takes the right to arrange the seats."""
    with changing_seats(room, visitor) as access:
        mine = access.seat
        if mine is None:
            raise RoomError(_("Take a seat first."))
        other = room.seats.filter(number=number).exclude(pk=mine.pk).first()
        if other and other.player_id and not access.may_arrange:
            raise RoomError(_("Someone has just taken that seat."))
        if other:
            other.delete()
            other.number = mine.number
        mine.number = number
        mine.save()
        if other:
            other.save()


def draw_partners(room: Room, visitor: Visitor) -> None:
    with arranging(room, visitor):
        seats = list(room.seats.all())
        room.seats.all().delete()
        numbers = secrets.SystemRandom().sample(range(room.size), len(seats))
        for seat, number in zip(seats, numbers, strict=True):
            seat.number = number
        RoomSeat.objects.bulk_create(seats)


def seat_computer(room: Room, visitor: Visitor, number: int, level: str) -> None:
    with arranging(room, visitor):
        if room.seats.filter(number=number, level="").exists():
            raise RoomError(_("Someone has just taken that seat."))
        room.seats.update_or_create(number=number, defaults={"level": level})


def remove(room: Room, visitor: Visitor, seat_id: int) -> None:
    """By id rather than number, so that a late tap cannot remove whoever sat down next."""
    with arranging(room, visitor):
        for seat in room.seats.filter(pk=seat_id):
            if seat.player and not members.insiders(room).contains(seat.player):
                members.shut_out(room, [seat.player])
            else:
                seat.delete()


def readmit(room: Room, visitor: Visitor, player_id: int) -> None:
    with locked(room):
        if not access_of(room, visitor).is_host:
            raise RoomError(_("Only the host can do that."))
        room.removed.remove(*room.removed.filter(pk=player_id))


def change_settings(room: Room, visitor: Visitor, chosen: MatchSettings) -> None:
    """At a smaller table the people move up, and computers give way to them."""
    with arranging(room, visitor) as access:
        if room.kept and not access.is_host and members.host_is_here(room):
            raise RoomError(_("Only the host can do that."))
        if chosen != room.settings:
            room.seats.filter(stranger=True).delete()  # they sat down for the other game
        size = chosen.mode.seats
        if room.seats.filter(level="").count() > size:
            raise RoomError(_("There are more than two people here. Remove someone first."))
        room.seats.filter(number__gte=size).exclude(level="").delete()
        for seat in room.seats.filter(number__gte=size):
            people = room.seats.filter(level="").values_list("number", flat=True)
            seat.number = min(set(range(size)) - set(people))
            room.seats.filter(number=seat.number).delete()
            seat.save()
        room.settings = chosen


def leave(room: Room, visitor: Visitor) -> None:
    with changing_seats(room, visitor) as access:
        if access.seat:
            access.seat.delete()


def deal(room: Room, visitor: Visitor) -> None:
    with arranging(room, visitor) as access:
        if access.member:
            players = visitor.players()
            this_browser = players.filter(pk=visitor.player_id or 0).first()
            _seat_dealer(access.member, this_browser or players.latest("active_at"))
        taken = {seat.number: seat for seat in room.seats.all()}
        if not any(seat.player_id for seat in taken.values()):
            raise RoomError(_("Take a seat first."))
        seats = [_table_seat(taken, number, room.size) for number in range(room.size)]
        if any(seat.stranger for seat in seats):
            _prepare_for_strangers(taken.values(), seats)
        last = room.matches.select_related("match").order_by("pk").last()
        lead = lead_after(last.match, len(seats)) if last else 0
        begin_match(room, create_match(seats, settings=room.settings, first_lead=lead))


def mark_present(room: Room, seat: RoomSeat) -> None:
    """The seat's page is open. That keeps the room alive, and may make its player the host."""
    with changing_seats(room, Visitor(None, None)):
        mine = room.seats.filter(pk=seat.pk)
        mine.update(connected=True, seen_at=timezone.now())
        mine.filter(hold=Hold.RESERVED).update(hold="")


def mark_away(seat_id: int) -> None:
    """The seat is kept: most often its player is in WhatsApp, sending the link."""
    RoomSeat.objects.filter(pk=seat_id).update(connected=False, seen_at=timezone.now())


@contextmanager
def changing_seats(room: Room, visitor: Visitor) -> Iterator[Access]:
    """A change to the seats, which can be made only while there is no match."""
    with locked(room):
        if room.match_id:
            raise RoomClosedError
        room.seats.filter(stranger=True, seen_at__lt=timezone.now() - STRANGER_SEAT_KEPT).delete()
        if room.kept:
            rotation.free_abandoned_seats(room)
        yield access_of(room, visitor)
        if not room.kept:
            room.host_id = find_host(room)
        elif not room.match_id:
            rotation.seat_the_queue(room)


@contextmanager
def arranging(room: Room, visitor: Visitor) -> Iterator[Access]:
    with changing_seats(room, visitor) as access:
        if not access.may_arrange:
            raise RoomError(
                _("Only a member can do that.") if room.kept else _("Only the host can do that.")
            )
        yield access


def _seat_dealer(member: Member, player: Player) -> None:
    """A member who deals without a seat takes one, if one is free."""
    room = member.room
    members.use_on(member, player)
    if not room.seats.filter(player=player).exists() and (free := room.free_numbers()):
        room.seats.create(number=free[0], player=player, name=member.name)


def _prepare_for_strangers(taken: Iterable[RoomSeat], seats: list[Seat]) -> None:
    if any(seat.stranger and not seat.present for seat in taken):
        raise RoomError(
            _("The player from the public list has gone. Wait a moment, or free their seat.")
        )
    for seat in seats:
        if seat.player and (profile := find_profile(Visitor(seat.player_id, seat.player.user_id))):
            seat.name = profile.given_name or seat.name


def _table_seat(taken: dict[int, RoomSeat], number: int, size: int) -> Seat:
    if seat := taken.get(number):
        away_since = timezone.now() if seat.present else seat.seen_at
        return Seat(
            player_id=seat.player_id,
            name=seat.name,
            level=seat.level,
            stranger=seat.stranger,
            away_since=away_since,
        )
    partner = taken.get((number + 2) % size)
    return Seat(level=rotation.level_for_free_seat(bool(partner and partner.player_id)))
