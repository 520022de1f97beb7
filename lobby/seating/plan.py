"""A room's matches, its seats for the next deals, and who is its host, as of one reading."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from games.models import Match, Seat, StandIn

from ..members.models import FIRST_TABLE, Member
from ..members.roster import Roster
from .models import RoomMatch, RoomSeat, Spot

KEPT_SEAT_LIFETIME = timedelta(minutes=15)
STRANGER_SEAT_KEPT = timedelta(minutes=1)


class Hosting(NamedTuple):
    host: Member | None
    heir: Member | None = None
    handover_at: datetime | None = None
    """When the heir becomes host, unless the host is back by then."""


class Plan(Roster):
    @property
    def tables(self) -> range:
        return range(FIRST_TABLE, FIRST_TABLE + self.room.tables)

    @cached_property
    def current(self) -> dict[int, RoomMatch]:
        """By table."""
        rows = self.room.matches.filter(current=True).select_related("match")
        found = rows.prefetch_related("match__seats") if self.room.dealt else ()
        return {each.table: each for each in found}

    def match_at(self, table: int) -> Match | None:
        return self.current[table].match if table in self.current else None

    @property
    def open_tables(self) -> list[int]:
        """Those with no match, whose seats can be arranged."""
        return [table for table in self.tables if table not in self.current]

    @cached_property
    def dealt_seats(self) -> dict[Member | None, tuple[int, Seat]]:
        """Each player's table and their seat in its match. One that they have left gives way."""
        seats = [(n, seat) for n, each in self.current.items() for seat in each.match.seats.all()]
        seats.sort(key=lambda each: each[1].stand_in != StandIn.LEFT)
        players = ((self.by_person.get(seat.player_id), (n, seat)) for n, seat in seats)
        return {member: place for member, place in players if member}

    def is_playing(self, member: Member | None) -> bool:
        """Whether a match keeps them from the other tables."""
        return member in self.dealt_seats and self.dealt_seats[member][1].stand_in != StandIn.LEFT

    @cached_property
    def stored_seats(self) -> list[RoomSeat]:
        seats = [each for each in self.room.seats.all() if each.member_id in {None, *self.members}]
        for seat in seats:
            seat.member = self.members[seat.member_id] if seat.member_id else None
        return seats

    @cached_property
    def seats(self) -> list[RoomSeat]:
        """Without those whose holders have been gone too long."""
        now = timezone.now()
        return [seat for seat in self.stored_seats if (self.lapses_at(seat) or now) >= now]

    @property
    def seated(self) -> list[Member]:
        return [seat.member for seat in self.seats if seat.member]

    def seats_at(self, table: int) -> list[RoomSeat]:
        return [seat for seat in self.seats if seat.table == table]

    def seated_at(self, table: int) -> list[Member]:
        return [seat.member for seat in self.seats_at(table) if seat.member]

    def free_at(self, table: int) -> list[int]:
        return sorted(set(range(self.room.size)) - {seat.number for seat in self.seats_at(table)})

    def free_spots(self, tables: Iterable[int]) -> list[Spot]:
        """At the table with the most people first."""
        fullest = sorted(tables, key=lambda table: -len(self.seated_at(table)))
        return [Spot(table, number) for table in fullest for number in self.free_at(table)]

    @property
    def queue(self) -> list[Member]:
        waiting = (member for member in self.members.values() if member.is_queueing)
        return sorted(waiting, key=lambda member: member.queued_at or timezone.now())

    def seat_of(self, member: Member | None) -> RoomSeat | None:
        return next((seat for seat in self.seats if member and seat.member == member), None)

    def lapses_at(self, seat: RoomSeat) -> datetime | None:
        if seat.member is None or not (self.room.kept or seat.member.is_stranger):
            return None
        kept = STRANGER_SEAT_KEPT if seat.member.is_stranger else KEPT_SEAT_LIFETIME
        return max(seat.taken_at, self.last_seen(seat.member)) + kept

    @cached_property
    def hosting(self) -> Hosting:
        """Before a deal the founder is host, and then whoever has waited longest. Those who are
        here wait only briefly for someone ahead of them."""
        friends = [(s.member, s.taken_at) for s in self.seats if s.member and s.member.is_admitted]
        friends.sort(key=lambda each: (not each[0].is_host, each[1]))
        heir, since = next((each for each in friends if self.is_here(each[0])), (None, None))
        for member, _ in friends:
            if since is None or member == heir:
                return Hosting(member)
            grace = timedelta(seconds=settings.HOST_GRACE_SECONDS)
            if (at := max(self.last_seen(member), since) + grace) > timezone.now():
                return Hosting(member, heir, at)
        return Hosting(None)

    def is_host(self, member: Member | None) -> bool:
        if member is None or self.room.kept or self.room.dealt:
            return member is not None and member.is_host and member.is_admitted
        return member == self.hosting.host

    def may_arrange(self, member: Member | None) -> bool:
        """Whether they may deal, seat computers and move people."""
        return bool(member and member.is_admitted) if self.room.kept else self.is_host(member)

    def is_insider(self, member: Member) -> bool:
        """Whether losing their seat would not shut them out."""
        return member.is_admitted if self.room.kept else member.is_host or self.is_host(member)
