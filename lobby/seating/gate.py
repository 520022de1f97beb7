"""The one gate to a seat. Every way in passes it, from a room's link to a tournament's round.

The database itself refuses a second seat to a person in a match, and to a member in a room.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.dispatch import Signal
from django.utils.translation import gettext as _

from games.levels import strongest_level
from games.matches import presence, service
from games.matches.table import Table
from games.models import Match, MatchSettings, Seat
from games.people import Person

from ..members.changes import RoomClosedError, RoomError
from ..members.models import BY_THE_LINK, Member, Room, Status
from ..members.roster import Roster
from ..people.hiding import kept_apart
from .models import RoomSeat, Spot

stranger_coming = Signal()
"""Sent with a `person` who would play strangers. A listener may raise `TurnedAwayError`."""
asking_if_waiting = Signal()
"""Sent with a `person`. A listener gives True if it may call them away to another table."""


class TurnedAwayError(RoomError):
    def __init__(self, message: str, status: int = 409, seconds: int = 0) -> None:
        super().__init__(message)
        self.status, self.seconds = status, seconds


def check_stranger(person: Person) -> None:
    """Whether they may play strangers just now."""
    if person.barred:
        raise TurnedAwayError(
            _("You have been barred from playing strangers here. You can still play friends."), 403
        )
    stranger_coming.send(Person, person=person)


def check_company(people: Collection[int], company: Collection[int]) -> None:
    """Whether someone, who may be several `people` on as many phones, can sit with these."""
    if set(people) & set(company):
        raise TurnedAwayError(_("You already have a seat in this match."))
    apart = kept_apart(people if company else ())
    if any(not apart[person].isdisjoint(company) for person in people):
        # Whoever was hidden is not told.
        hid_one = Person.objects.filter(pk__in=people, hidden__in=company).exists()
        raise TurnedAwayError(
            _("Someone whom you hid is at this table. You can undo that under “Account and data”.")
            if hid_one
            else _("That seat is no longer free.")
        )


def check_member(roster: Roster, member: Member, seated: Iterable[Member]) -> None:
    """A stranger must suit everyone in the room, and gives way to whoever comes by the link."""
    if member.status not in (*BY_THE_LINK, Status.STRANGER):
        raise RoomClosedError
    people, company = roster.people_of(member), [each for each in seated if not each.is_stranger]
    if member.is_stranger:
        company = [*seated, *roster.with_status(*BY_THE_LINK)]
        for person in Person.objects.filter(pk__in=people):
            check_stranger(person)
        if Person.objects.filter(pk__in=roster.people_of(*seated), barred=True).exists():
            raise TurnedAwayError(_("That seat is no longer free."))
    check_company(people, roster.people_of(*company))


def is_welcome(roster: Roster, member: Member, seated: Iterable[Member]) -> bool:
    try:
        check_member(roster, member, [each for each in seated if each != member])
    except (RoomClosedError, TurnedAwayError):
        return False
    return True


def seat_in_room(roster: Roster, member: Member, spot: Spot, **fields: Any) -> RoomSeat:
    """The caller holds the room's lock."""
    seated = roster.room.seats.filter(table=spot.table).exclude(member=None)
    check_member(roster, member, [roster.members[each.member_id or 0] for each in seated])
    return roster.room.seats.create(member=member, **spot._asdict(), **fields)


def seat_latecomer(table: Table, roster: Roster, member: Member, number: int) -> Table:
    check_latecomer(roster, member, table.seats)
    person = Person.objects.get(pk=roster.people_of(member)[-1])
    return presence.seat_latecomer(table, number, person, table_name(member))


def check_latecomer(roster: Roster, member: Member, seats: Iterable[Seat]) -> None:
    company = [person for seat in seats for person in _phones_of(seat, roster)]
    check_company(roster.people_of(member), company)


def begin_match(seats: Sequence[Seat], roster: Roster | None = None, **fields: Any) -> Match:
    company: list[int] = []
    for seat in seats:
        _check_seat(seat, roster, company)
    return service.create_match(seats, **fields)


def against_computers(person: Person, settings: MatchSettings, level: str) -> Match:
    you = Seat(player=person, name=person.name)
    partner = Seat(level=strongest_level(settings.rules))
    seats = [you, Seat(level=level), partner, Seat(level=level)]
    return begin_match(seats[: settings.mode.seats], settings=settings)


def open_rematch(table: Table, asker: int) -> Table:
    """A computer takes the seat of anyone who is no longer welcome, and they cannot open it."""
    room = Room.objects.filter(matches__match=table.match.pk).first()
    roster, seats, company = (
        Roster(room) if room else None,
        service.same_seats(table.seats),
        list[int](),
    )
    for number, seat in sorted(enumerate(seats), key=lambda each: each[1].stranger):
        if seat.player and number != asker:
            seat.player_id = _phones_of(seat, roster)[-1]
        try:
            _check_seat(seat, roster, company)
        except TurnedAwayError:
            if number == asker and not (seat.player and seat.player.merged_into_id):
                raise
            seats[number] = Seat(level=strongest_level(table.match.settings.rules))
    for seat in seats:
        seat.hides = [number for number in seat.hides if seats[number].is_person]
    return service.open_rematch(table, seats)


def is_waiting(person: Person | None) -> bool:
    """For a table with people, which may call them away from any other match."""
    return bool(person) and any(says for _, says in asking_if_waiting.send(Person, person=person))


def table_name(member: Member) -> str:
    """The table tells the nameless apart by their seats."""
    return member.numbered_name if member.name else ""


def _check_seat(seat: Seat, roster: Roster | None, company: list[int]) -> None:
    """And add its holder to the company."""
    if seat.stranger and seat.player:
        check_stranger(seat.player)
    check_company(people := _phones_of(seat, roster), company)
    company += people


def _phones_of(seat: Seat, roster: Roster | None) -> list[int]:
    """All the people that its holder is. The last is the one who plays."""
    if seat.player is None:
        return []
    person = seat.player.merged_into_id or seat.player.pk
    member = roster.by_person.get(person) if roster else None
    return roster.people_of(member) if roster and member else [person]
