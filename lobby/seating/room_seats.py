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
from games.models import MatchSettings, Seat
from games.people import Person

from ..live.topics import note_request
from ..members import changes
from ..members.changes import RoomClosedError, RoomError
from ..members.codes import save_with_new_code
from ..members.models import BY_THE_LINK, Member, Room, Status
from . import gate, rotation
from .models import RoomSeat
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


def join(room: Room, person: Person, wanted: int | None = None, rename: bool = False) -> None:
    """Take the wanted seat or else the next free one, or keep the one held."""
    with changing_seats(room, person) as (plan, member):
        member = introduce(room, person)
        if rename and (person.name or not room.kept):
            changes.update(member, name=person.name)
        if not room.seats.filter(member=member).update(hold=""):
            free = plan.free_numbers
            number = wanted if wanted in free else next(iter(free), None)
            if number is None and room.kept and not (member.is_queueing and member.just_played):
                number = rotation.make_room(plan, for_join=True)
            if number is None:
                raise RoomClosedError
            gate.seat_in_room(Plan(room), member, number)
        changes.update(member, queued_at=None)
        if not room.kept:
            changes.admit(member)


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
        playing = Seat.objects.filter(match=room.match_id, player__holders__member=member)
        if not (plan.seat_of(member) or playing.exists() or member.is_queueing):
            check_line(plan.queue, member)
            gate.check_member(plan, member, plan.seated)
            changes.update(member, queued_at=timezone.now(), just_played=False)
        if room.match_id is None:
            rotation.seat_the_queue(room)


def leave_queue(room: Room, person: Person | None) -> None:
    with changes.locked(room, is_visit=False):
        room.members.of(person).update(queued_at=None)


def check_line(waiting: list[Member], member: Member) -> None:
    if len(waiting) >= MOST_WAITING and member not in waiting:
        raise RoomError(_("Too many people are waiting already."))


def take_public_seat(room: Room, person: Person, listing: str) -> None:
    with changing_seats(room, person) as (plan, member):
        if member and member.status in BY_THE_LINK:
            raise gate.TurnedAwayError(_("That is your own room. Open it from the home page."))
        if not plan.seat_of(member):
            if room.listing != listing or not plan.free_numbers or not is_attended(plan):
                raise RoomClosedError
            member = changes.enrol(room, person, Status.STRANGER)
            changes.update(member, name=person.given_name or person.name)
            gate.seat_in_room(Plan(room), member, plan.free_numbers[0])


def is_attended(plan: Plan) -> bool:
    """Whether one of the room's own people is there."""
    return any(plan.is_here(member) and not member.is_stranger for member in plan.seated)


def set_listed(room: Room, person: Person | None, listed: bool) -> None:
    with arranging(room, person):
        if listed and person and person.barred:
            raise RoomError(_("You have been barred from playing strangers here."))
        room.listing = (room.listing or get_random_string(12)) if listed else ""


def sit(room: Room, person: Person | None, number: int) -> None:
    """Move to another seat. Swapping with a person takes the right to arrange the seats."""
    with changing_seats(room, person) as (plan, member):
        mine = plan.seat_of(member)
        if mine is None:
            raise RoomError(_("Take a seat first."))
        other = next((each for each in plan.seats if each.number == number and each != mine), None)
        if other and other.member and not plan.may_arrange(member):
            raise RoomError(_("Someone has just taken that seat."))
        _renumber({mine: number} | ({other: mine.number} if other else {}))


def draw_partners(room: Room, person: Person | None) -> None:
    with arranging(room, person) as (plan, _member):
        numbers = secrets.SystemRandom().sample(range(room.size), len(plan.seats))
        _renumber(dict(zip(plan.seats, numbers, strict=True)))


def seat_computer(room: Room, person: Person | None, number: int, level: str) -> None:
    with arranging(room, person):
        if room.seats.filter(number=number, level="").exists():
            raise RoomError(_("Someone has just taken that seat."))
        room.seats.update_or_create(number=number, defaults={"level": level})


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
        if chosen != room.settings:
            room.seats.filter(member__status=Status.STRANGER).delete()  # they chose the other game
        size, people = chosen.mode.seats, list(room.seats.filter(level=""))
        if len(people) > size:
            raise RoomError(_("There are more than two people here. Remove someone first."))
        free = sorted(set(range(size)) - {seat.number for seat in people})
        moves = dict(zip((seat for seat in people if seat.number >= size), free, strict=False))
        room.seats.exclude(level="").exclude(number__in=set(free) - set(moves.values())).delete()
        _renumber(moves)
        unoffered = room.seats.exclude(level__in=["", *levels_in(chosen.rules)])
        unoffered.update(level=strongest_level(chosen.rules))
        room.settings = chosen


def leave(room: Room, person: Person | None) -> None:
    with changing_seats(room, person) as (plan, member):
        if seat := plan.seat_of(member):
            _free(room, seat)


@contextmanager
def changing_seats(room: Room, person: Person | None) -> Iterator[tuple[Plan, Member | None]]:
    """A change to the seats, which can be made only while there is no match."""
    with changes.locked(room):
        if room.match_id:
            raise RoomClosedError
        rotation.free_seats(room)
        if person:
            note_request(room.topic, person.pk)
        plan = Plan(room)
        yield plan, plan.by_person.get(person.pk) if person else None
        if not room.match_id:
            rotation.free_seats(room)
            rotation.seat_the_queue(room)


@contextmanager
def arranging(room: Room, person: Person | None) -> Iterator[tuple[Plan, Member]]:
    with changing_seats(room, person) as (plan, member):
        if member is None or not plan.may_arrange(member):
            raise RoomError(
                _("Only a member can do that.") if room.kept else _("Only the host can do that.")
            )
        yield plan, member


def _free(room: Room, seat: RoomSeat) -> None:
    if seat.member and seat.member.is_admitted and not room.kept:
        changes.update(seat.member, status=Status.VISITOR)
    seat.delete()


def _renumber(numbers: dict[RoomSeat, int]) -> None:
    """Two seats may not share a number even for a moment."""
    RoomSeat.objects.filter(pk__in=[seat.pk for seat in numbers]).delete()
    for seat, number in numbers.items():
        seat.number = number
    RoomSeat.objects.bulk_create(numbers)
