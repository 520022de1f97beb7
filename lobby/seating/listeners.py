from typing import Any

from django.core.exceptions import PermissionDenied
from django.dispatch import Signal, receiver
from django.utils.translation import gettext as _

from games.matches.changes import company_changed
from games.matches.presence import seat_moved
from games.matches.service import match_ended, rematch_opened
from games.matches.table import Table
from games.models import Match, Seat
from games.people import Person

from ..live.jobs import JOBS
from ..live.topics import announce
from ..members import changes
from ..members.models import Member, Room, Status
from . import latecomers, matches, rotation
from .models import RoomMatch, RoomSeat, SeatRequest
from .plan import Plan

room_match_ended = Signal()
"""Sent with the `room`, which is locked, and the `match`."""

JOBS[latecomers.JOB] = latecomers.grant


class RoomMovedOnError(Exception):
    """In a kept room, other people or other rules are next. Its page shows who."""


@receiver(company_changed)
def tell_the_room(table: Table, **signal: Any) -> None:
    rooms = Room.objects.filter(matches__match=table.match.pk, matches__current=True)
    for room in rooms.only("pk"):
        announce(room.topic)


@receiver(match_ended)
def free_the_room(table: Table, **signal: Any) -> None:
    for room in Room.objects.filter(matches__match=table.match.pk):
        with changes.locked(room, is_visit=False):
            room_match_ended.send(Room, room=room, match=table.match)
            if room.kept:
                rotation.after_match(room, table.match)


@receiver(rematch_opened)
def follow_the_rematch(match: Match, rematch: Match, **signal: Any) -> None:
    for played in RoomMatch.objects.filter(match=match).select_related("room"):
        with changes.locked(room := played.room, is_visit=False):
            if room.kept and not _is_seated_for(room, played.table, rematch):
                raise RoomMovedOnError
            matches.begin(room, rematch, played.table)


@receiver(seat_moved)
def follow_the_seat(seat: Seat, person: Person, **signal: Any) -> None:
    """The browser that takes over a member's seat is that member, unless it is another already."""
    for room in Room.objects.filter(matches__match=seat.match_id):
        with changes.locked(room, is_visit=False):
            plan = Plan(room)
            member, other = plan.by_person.get(seat.player_id), plan.by_person.get(person.pk)
            if other and other != member:
                elsewhere = set(plan.people_of(other)) - {person.pk}
                if Seat.objects.filter(match=seat.match_id, player__in=elsewhere).exists():
                    raise PermissionDenied(_("You already have a seat in this match."))
            is_nobody_yet = other is None or other.status == Status.VISITOR
            if member and (other is None or (is_nobody_yet and member.is_admitted)):
                changes.recognise(member, person)


@receiver(changes.members_merging)
def keep_one_seat(other: Member, member: Member, **signal: Any) -> None:
    """The seat that was taken last."""
    seats = list(RoomSeat.objects.filter(member__in=[other, member]).order_by("taken_at"))
    for seat in seats[:-1]:
        seat.delete()
    if RoomSeat.objects.filter(member__in=[other, member]).update(member=member):
        other.queued_at = member.queued_at = None


@receiver(changes.member_leaving)
def free_their_seat(member: Member, **signal: Any) -> None:
    for rows in (RoomSeat.objects, SeatRequest.objects):
        rows.filter(member=member).delete()


def _is_seated_for(room: Room, table: int, rematch: Match) -> bool:
    rotation.free_seats(room)
    rotation.seat_the_queue(room, dealing=table)
    plan = Plan(room)
    here = {seat.number: seat.member for seat in plan.seats_at(table) if seat.member}
    there = {seat.number: plan.by_person.get(seat.player_id) for seat in rematch.seats.people()}
    return table in plan.open_tables and room.settings == rematch.settings and here == there
