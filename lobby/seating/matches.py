"""A room and its matches: the deal, and the seats of a member who has several phones."""

from functools import partial

from django.utils import timezone
from django.utils.translation import gettext as _

from games.live.hub import change_from_view
from games.matches import presence
from games.matches.changes import claim, set_seat
from games.matches.service import lead_after
from games.matches.table import Table
from games.models import Match, Seat
from games.people import Person

from ..live.models import Presence
from ..members import changes
from ..members.changes import RoomError
from ..members.models import FIRST_TABLE, Room
from ..push import calls
from . import gate, rotation
from .plan import Plan
from .room_seats import arranging, leave_queue


def deal(room: Room, person: Person | None, table: int) -> None:
    with arranging(room, person, table) as (plan, dealer):
        assert person
        changes.hold(dealer, person.pk)
        if not room.kept:
            changes.update(dealer, is_host=True)
        elif room.tables == 1 and not plan.seat_of(dealer):
            for spot in plan.free_spots([table])[:1]:
                gate.seat_in_room(plan, dealer, spot)
        _deal(room, table)


def deal_all(room: Room, person: Person | None) -> None:
    """Every open table where somebody is here."""
    with arranging(room, person) as (plan, dealer):
        assert person
        changes.hold(dealer, person.pk)
        for table in plan.open_tables:
            if any(map(plan.is_here, plan.seated_at(table))):
                _deal(room, table)


def begin(room: Room, match: Match, table: int) -> None:
    """The caller holds the room's lock."""
    room.dealt, room.active_at = True, timezone.now()
    room.listing = "" if table == FIRST_TABLE else room.listing
    room.matches.filter(table=table, current=True).update(current=False)
    room.matches.create(match=match, table=table, current=True)
    playing = room.members.filter(holders__person__seats__match=match)
    playing.update(queued_at=None, active_at=timezone.now())
    room.members.update(just_played=False)
    room.seats.filter(table=table).delete()
    # What brought them to this match must not keep their seats after it.
    waiting = room.holders.filter(member__in=room.seats.values("member")).values("person")
    Presence.objects.filter(topic=room.topic, browser="").exclude(person__in=waiting).delete()


def bring_seat(room: Room, person: Person) -> None:
    """If their member is in a match of the room, it goes on from this browser, and in one seat."""
    theirs = {"match__seats__player__holders__member__in": room.members.of(person)}
    for match_id in set(
        room.matches.filter(current=True, **theirs).values_list("match", flat=True)
    ):
        table = change_from_view(match_id, partial(_one_seat, room=room, person=person))
        seats = (seat for seat in table.seats if seat.player_id == person.pk)
        if not table.match.over and any(seats):
            leave_queue(room, person)


def _deal(room: Room, table: int) -> None:
    rotation.seat_the_queue(room, dealing=table)
    for member in Plan(room).seated_at(table):
        changes.admit(member)
    plan = Plan(room)
    if not plan.seated_at(table):
        raise RoomError(_("Take a seat first."))
    if any(member.is_stranger and not plan.is_here(member) for member in plan.seated_at(table)):
        raise RoomError(
            _("The player from the public list has gone. Wait a moment, or free their seat.")
        )
    last = room.matches.filter(table=table).select_related("match").order_by("pk").last()
    lead, seats = lead_after(last.match, room.size) if last else 0, _table_seats(plan, table)
    try:
        match = gate.begin_match(seats, plan, settings=room.settings, first_lead=lead)
    except gate.TurnedAwayError:
        raise RoomError(_("These people cannot all be dealt in. Free a seat first.")) from None
    begin(room, match, table)
    away = [member for member in plan.seated_at(table) if not plan.is_here(member)]
    calls.call(plan.people_of(*away), calls.table_is_ready(room.get_absolute_url(), room.title))


def _one_seat(table: Table, room: Room, person: Person) -> Table:
    roster = Plan(room)
    member = roster.by_person.get(person.pk)
    theirs = [seat for seat in table.seats if roster.by_person.get(seat.player_id) == member]
    if table.match.over or member is None or not theirs:
        return table
    kept, *spare = sorted(theirs, key=lambda seat: seat.player_id != person.pk)
    for seat in spare:
        table = presence.seat_computer(table, seat.number)
    if not any(seat.stranger for seat in table.seats) and kept.name != gate.table_name(member):
        table = set_seat(claim(table), kept.number, name=gate.table_name(member))
    return presence.move_seat(table, kept, person)


def _table_seats(plan: Plan, table: int) -> list[Seat]:
    taken, size = {seat.number: seat for seat in plan.seats_at(table)}, plan.room.size
    among_strangers = any(member.is_stranger for member in plan.seated_at(table))
    seats = []
    for number in range(size):
        seat, partner = taken.get(number), taken.get((number + 2) % size)
        if seat and (member := seat.member) and (people := plan.people_of(member)):
            person = Person.objects.get(pk=people[-1])
            name = (among_strangers and person.given_name) or gate.table_name(member)
            at_table = Seat(player=person, name=name, stranger=member.is_stranger)
            if not plan.is_here(member):
                # As with a rematch, it is their match only once they open it.
                at_table.invited = True
                at_table.away_since = max(plan.last_seen(member), seat.taken_at)
            seats.append(at_table)
        else:
            usual = rotation.level_for_free_seat(plan.room, bool(partner and partner.member))
            seats.append(Seat(level=(seat and seat.level) or usual))
    return seats
