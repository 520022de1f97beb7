"""What a table does by itself when nobody acts. It all follows from stored times."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.conf import settings
from django.utils import timezone

from ..models import StandIn
from . import presence, service
from .table import Table


class Deadline(NamedTuple):
    at: datetime
    kind: Literal["deal", "away", "clock"]


def next_deadline(table: Table) -> Deadline | None:
    if not table.attended:
        return None
    since = table.match.waiting_since
    if table.coming and any(seat.seed is not None for seat in table.seats):
        all_ready = all(seat.ready for seat in table.seats)
        return _after(since, 0 if all_ready else settings.READY_GRACE_SECONDS, "deal")
    position = table.in_play
    if position is None or table.seats[position.turn].played_by_computer:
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
        return service.deal(table)
    return presence.stand_in(table, position.turn, StandIn(deadline.kind))


def _after(start: datetime, seconds: float, kind: Literal["deal", "away", "clock"]) -> Deadline:
    return Deadline(start + timedelta(seconds=seconds), kind)
