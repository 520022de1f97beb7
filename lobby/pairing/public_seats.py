"""A room's free seats, offered to strangers. They know the room only by its listing."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import CharField, Exists, OuterRef, Value
from django.db.models.functions import Cast, Concat
from django.utils.translation import gettext as _

from games.people import Person

from ..live.models import Presence
from ..members import changes
from ..members.models import BY_THE_LINK, FIRST_TABLE, Room, Status
from ..people.hiding import kept_apart
from ..seating import gate, room_seats
from ..seating.models import RoomSeat
from ..seating.plan import Plan

MOST_LISTED = 30


@dataclass(frozen=True, eq=False)
class Listed:
    room: Room
    people: int
    computers: int
    free: int
    is_attended: bool
    closed_to: set[int]

    @classmethod
    def of(cls, plan: Plan, apart: dict[int, set[int]] | None = None) -> "Listed":
        closed_to = set(plan.people_of(*plan.with_status(Status.REMOVED)))
        for person in plan.people_of(*plan.seated, *plan.with_status(*BY_THE_LINK)):
            closed_to |= {person, *(apart or {}).get(person, ())}
        people, is_attended = len(plan.seated_at(FIRST_TABLE)), room_seats.is_attended(plan)
        computers, free = len(plan.seats_at(FIRST_TABLE)) - people, len(plan.free_at(FIRST_TABLE))
        return cls(plan.room, people, computers, free, is_attended, closed_to)


def listed_rooms() -> list[Listed]:
    """Those with a free seat and someone there, the fullest first."""
    if not Room.objects.filter(listing__gt="").exists():
        return []
    topic = Concat(Value("room."), Cast(OuterRef("pk"), CharField()))
    rooms = Room.objects.filter(Exists(Presence.objects.here().filter(topic=topic)), listing__gt="")
    rooms = rooms.exclude(seats__member__holders__person__barred=True).order_by("pk")
    plans = [*map(Plan, rooms[: 4 * MOST_LISTED].prefetch_related("members", "holders", "seats"))]
    presences = defaultdict[str, list[Presence]](list)
    for each in Presence.objects.filter(topic__in=[plan.room.topic for plan in plans]):
        presences[each.topic].append(each)
    for plan in plans:
        plan.presences = presences[plan.room.topic]
    apart = kept_apart([person for plan in plans for person in plan.by_person if person])
    listed = (Listed.of(plan, apart) for plan in plans)
    return sorted((each for each in listed if each.free and each.is_attended), key=lambda e: e.free)


def take_seat(listing: str, person: Person) -> None:
    gate.check_stranger(person)
    room = Room.objects.filter(listing=listing).first()
    try:
        if room is None:
            raise changes.RoomClosedError
        room_seats.take_public_seat(room, person, listing)
    except changes.RoomClosedError:
        raise gate.TurnedAwayError(_("That seat is no longer free.")) from None
    give_up_seats(person, but_in=room)


def waiting_in(person: Person) -> Plan | None:
    """The room in whose public seat they wait for the deal."""
    plans = (Plan(seat.room) for seat in _seats_of(person))
    return next((plan for plan in plans if plan.seat_of(plan.by_person.get(person.pk))), None)


def give_up_seats(person: Person, but_in: Room | None = None) -> None:
    for seat in _seats_of(person):
        if seat.room != but_in:
            with changes.locked(seat.room, is_visit=False):
                RoomSeat.objects.filter(pk=seat.pk).delete()


def _seats_of(person: Person) -> list[RoomSeat]:
    seats = RoomSeat.objects.filter(member__holders__person=person, member__status=Status.STRANGER)
    return list(seats.select_related("room"))
