"""Opening a room, and arranging its seats for the deal."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.levels import levels_in, strongest_level
from games.models import MatchSettings
from games.people import Person

from ..live.topics import note_request
from ..members import changes
from ..members.changes import RoomClosedError, RoomError
from ..members.codes import save_with_new_code
from ..members.models import BY_THE_LINK, FIRST_TABLE, Member, Room, Status
from . import gate, rotation
from .gathering import call_the_others
from .models import RoomSeat, Spot
from .plan import Plan

MOST_WAITING = 30
"""In the queue, and at the door."""


@transaction.atomic
def open_room(founder: Person, chosen: MatchSettings) -> Room:
    room = Room(language=get_language() or settings.LANGUAGE_CODE)
    room.settings = chosen
    save_with_new_code(room)
    changes.make_host(changes.enrol(room, founder))
    join(room, founder)
    return room


def join(
    room: Room,
    person: Person,
    table: int | None = FIRST_TABLE,
    wanted: int | None = None,
    rename: bool = False,
) -> None:
    """Take the wanted seat or else the next free one, or keep the one held. With no table, any."""
    with changing_seats(room, person) as (plan, member):
        if plan.is_playing(member):
            raise RoomClosedError
        member = introduce(room, person)
        if rename and (person.name or not room.kept):
            changes.update(member, name=person.name)
        if not room.seats.filter(member=member).update(hold=""):
            tables = [each for each in plan.open_tables if table in (each, None)]
            free = sorted(plan.free_spots(tables), key=lambda spot: spot.number != wanted)
            spot = next(iter(free), None)
            if spot is None and room.kept and not (member.is_queueing and member.just_played):
                spot = rotation.make_room(plan, tables, for_join=True)
            if spot is None:
                raise RoomClosedError
            gate.seat_in_room(Plan(room), member, spot)
        changes.update(member, queued_at=None)
        if not room.kept:
            changes.admit(member)
        call_the_others(plan, member)


def introduce(room: Room, person: Person) -> Member:
    """Someone who wants to play, from this browser. If they give the name of a kept room's member,
    the others are asked whether it is that member, on a new phone."""
    member = changes.enrol(room, person)
    changes.hold(member, person.pk)
    names = {each.name.casefold() for each in room.members.admitted()} if room.kept else set()
    if (
        not (member.is_admitted or member.knocked_at)
        and member.name
        and member.name.casefold() in names
    ):
        changes.update(member, knocked_at=timezone.now())
    return member


def queue_up(room: Room, person: Person) -> None:
    with changes.locked(room):
        if not room.kept:
            raise RoomClosedError
        rotation.free_seats(room)
        note_request(room.topic, person.pk)
        member, plan = introduce(room, person), Plan(room)
        if not (plan.seat_of(member) or member in plan.dealt_seats or member.is_queueing):
            check_line(plan.queue, member)
            gate.check_member(plan, member, plan.seated if room.tables == 1 else [])
            changes.update(member, queued_at=timezone.now(), just_played=False)
        rotation.seat_the_queue(room)


def leave_queue(room: Room, person: Person | None) -> None:
    with changes.locked(room, is_visit=False):
        room.members.of(person).update(queued_at=None)


def check_line(waiting: list[Member], member: Member) -> None:
    if len(waiting) >= MOST_WAITING and member not in waiting:
        raise RoomError(_("Too many people are waiting already."))


def take_public_seat(room: Room, person: Person, listing: str) -> None:
    with changing_seats(room, person, FIRST_TABLE) as (plan, member):
        if member and member.status in BY_THE_LINK:
            raise gate.TurnedAwayError(_("That is your own room. Open it from the home page."))
        if not plan.seat_of(member):
            free = plan.free_spots([FIRST_TABLE])
            if room.listing != listing or not free or not is_attended(plan):
                raise RoomClosedError
            member = changes.enrol(room, person, Status.STRANGER)
            changes.update(member, name=person.given_name or person.name)
            gate.seat_in_room(Plan(room), member, free[0])


def is_attended(plan: Plan) -> bool:
    """Whether one of the room's own people is at the table whose seats can be offered."""
    return any(plan.is_here(each) and not each.is_stranger for each in plan.seated_at(FIRST_TABLE))


def set_listed(room: Room, person: Person | None, listed: bool) -> None:
    with arranging(room, person, FIRST_TABLE):
        if listed and person and person.barred:
            raise RoomError(_("You have been barred from playing strangers here."))
        room.listing = (room.listing or get_random_string(12)) if listed else ""


def sit(room: Room, person: Person | None, spot: Spot) -> None:
    """Move to another seat. Swapping with a person takes the right to arrange the seats."""
    with changing_seats(room, person, spot.table) as (plan, member):
        mine = plan.seat_of(member)
        if mine is None:
            raise RoomError(_("Take a seat first."))
        other = next((each for each in plan.seats if each.spot == spot and each != mine), None)
        if other and other.member and not plan.may_arrange(member):
            raise RoomError(_("Someone has just taken that seat."))
        moves = {mine: spot} | ({other: mine.spot} if other else {})
        for seat, to in moves.items():
            if seat.member and to.table != seat.table:
                staying = (each for each in plan.seats_at(to.table) if each not in moves)
                gate.check_member(plan, seat.member, [s.member for s in staying if s.member])
        _move(moves)


def draw_partners(room: Room, person: Person | None, table: int) -> None:
    with arranging(room, person, table) as (plan, _member):
        seats = plan.seats_at(table)
        numbers = secrets.SystemRandom().sample(range(room.size), len(seats))
        _move({seat: Spot(table, number) for seat, number in zip(seats, numbers, strict=True)})


def seat_computer(room: Room, person: Person | None, spot: Spot, level: str) -> None:
    with arranging(room, person, spot.table):
        if room.seats.filter(**spot._asdict(), level="").exists():
            raise RoomError(_("Someone has just taken that seat."))
        room.seats.update_or_create(**spot._asdict(), defaults={"level": level})


def remove(room: Room, person: Person | None, seat_id: int) -> None:
    """By id rather than number, so that a late tap cannot remove whoever sat down next."""
    with arranging(room, person) as (plan, _member):
        for seat in (each for each in plan.seats if each.pk == seat_id):
            if seat.member and not plan.is_insider(seat.member):
                changes.shut_out(seat.member)
            else:
                _free(room, seat)


def change_settings(room: Room, person: Person | None, chosen: MatchSettings) -> None:
    """At a smaller table the people move up, and computers give way to them."""
    with arranging(room, person) as (plan, member):
        hosts = (each for each in plan.members.values() if each.is_host and each != member)
        if room.kept and any(map(plan.is_here, hosts)):
            raise RoomError(_("Only the host can do that."))
        if plan.current:
            raise RoomError(_("The game can be changed once every table has finished."))
        if chosen != room.settings:
            room.seats.filter(member__status=Status.STRANGER).delete()  # they chose the other game
        for table in plan.tables:
            _resize(room, table, chosen.mode.seats)
        unoffered = room.seats.exclude(level__in=["", *levels_in(chosen.rules)])
        unoffered.update(level=strongest_level(chosen.rules))
        room.settings = chosen


def leave(room: Room, person: Person | None) -> None:
    with changing_seats(room, person) as (plan, member):
        if seat := plan.seat_of(member):
            _free(room, seat)


@contextmanager
def changing_seats(
    room: Room, person: Person | None, table: int | None = None
) -> Iterator[tuple[Plan, Member | None]]:
    """A change to the seats. A table's can be changed only while it has no match."""
    with changes.locked(room):
        rotation.free_seats(room)
        if person:
            note_request(room.topic, person.pk)
        plan = Plan(room)
        if room.has_started or (table is not None and table not in plan.open_tables):
            raise RoomClosedError
        yield plan, plan.by_person.get(person.pk) if person else None
        rotation.free_seats(room)
        rotation.seat_the_queue(room)


@contextmanager
def arranging(
    room: Room, person: Person | None, table: int | None = None
) -> Iterator[tuple[Plan, Member]]:
    with changing_seats(room, person, table) as (plan, member):
        if member is None or not plan.may_arrange(member):
            raise RoomError(
                _("Only a member can do that.") if room.kept else _("Only the host can do that.")
            )
        yield plan, member


def _free(room: Room, seat: RoomSeat) -> None:
    if seat.member and seat.member.is_admitted and not room.kept:
        changes.update(seat.member, status=Status.VISITOR)
    seat.delete()


def _resize(room: Room, table: int, size: int) -> None:
    seats = room.seats.filter(table=table)
    people = list(seats.filter(level=""))
    if len(people) > size and room.tables == 1:
        raise RoomError(_("There are more than two people here. Remove someone first."))
    for seat in people[size:]:
        room.members.filter(pk=seat.member_id or 0).update(
            queued_at=timezone.now(), just_played=True
        )
        seat.delete()
    free = sorted(set(range(size)) - {seat.number for seat in people[:size]})
    moving = (seat for seat in people[:size] if seat.number >= size)
    moves = {seat: Spot(table, number) for seat, number in zip(moving, free, strict=False)}
    seats.exclude(level="").exclude(number__in=free[len(moves) :]).delete()
    _move(moves)


def _move(spots: dict[RoomSeat, Spot]) -> None:
    """Two seats may not share a spot even for a moment."""
    RoomSeat.objects.filter(pk__in=[seat.pk for seat in spots]).delete()
    for seat, spot in spots.items():
        seat.table, seat.number = spot
    RoomSeat.objects.bulk_create(spots)
