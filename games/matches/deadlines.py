"""What a table does by itself when nobody acts. It all follows from stored times."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.conf import settings
from django.utils import timezone

from ..models import Seat, StandIn
from . import forfeits, presence, service
from .changes import set_seat
from .table import Table

SHORTEST_WAIT_SECONDS = 10


class Deadline(NamedTuple):
    at: datetime
    kind: Literal["deal", "away", "clock"]


def next_deadline(table: Table) -> Deadline | None:
    if not table.attended:
        return None
    since = table.match.waiting_since
    if table.coming and any(seat.seed is not None for seat in table.seats):
        waits = (_wait_before_deal(seat, since) for seat in table.seats if not seat.ready)
        return _after(since, max(waits, default=0), "deal")
    position = table.in_play
    if position is None or table.computer_to_move:
        return None
    deadlines = []
    if away_since := table.seats[position.turn].away_since:
        deadlines.append(_after(max(since, away_since), settings.AWAY_GRACE_SECONDS, "away"))
    if table.match.clock:
        deadlines.append(_after(since, table.match.clock, "clock"))
    return min(deadlines, default=None)


def is_overdue(table: Table) -> bool:
    deadline = next_deadline(table)
    return deadline is not None and deadline.at <= timezone.now()


def enforce_deadline(table: Table) -> Table:
    """The change that an overdue table needs."""
    deadline, position = next_deadline(table), table.in_play
    if deadline is None or not is_overdue(table):
        return table
    if position is None:
        # They have been waited for once, so their first turn does not wait again.
        for seat in table.people:
            if not seat.ready and not seat.present:
                table = presence.stand_in(table, seat.number, StandIn.AWAY)
        return service.deal(table)
    return presence.stand_in(table, position.turn, StandIn(deadline.kind))


def restart_wait(table: Table) -> Table:
    """After a jump of the system clock. Any number of processes may do it."""
    now = timezone.now()
    table = forfeits.restart_turn(table)
    for seat in table.people:
        stood_in = seat.stand_in_since and min(seat.stand_in_since, now - timedelta(seconds=1))
        times = {"away_since": seat.away_since and now, "stand_in_since": stood_in}
        table = set_seat(table, seat.number, seen_at=now, **times)
    return table


def _wait_before_deal(seat: Seat, since: datetime) -> float:
    """The grace of someone who had already gone counts from when they went."""
    grace: float = settings.READY_GRACE_SECONDS
    gone_for = max(0, (since - seat.away_since).total_seconds()) if seat.away_since else 0
    return max(grace - gone_for, min(grace, SHORTEST_WAIT_SECONDS))


def _after(start: datetime, seconds: float, kind: Literal["deal", "away", "clock"]) -> Deadline:
    return Deadline(start + timedelta(seconds=seconds), kind)
