"""Among strangers, whoever leaves loses the match, and nobody else loses by it.

A computer still finishes the match, so a person's verdict need not be their team's.
"""

from collections.abc import Sequence
from datetime import timedelta

from django.dispatch import Signal
from django.utils import timezone

from ..models import Match, Seat
from .changes import claim, set_seat
from .table import Table
from .verdicts import MOST_MISSED_TURNS, verdict_on

LONGEST_ABSENCE = timedelta(minutes=3)
"""A stand-in plays at once, so missed turns alone could add up in seconds."""

seat_forfeited = Signal()
"""Sent at most once for each seat, with the `table`, inside the transaction."""


def is_needed(seat: Seat, seats: Sequence[Seat], match: Match) -> bool:
    """Whether they have yet to get their verdict, and their partner has not left."""
    team_is_whole = not any(each.forfeited for each in seats if each.team == seat.team)
    return team_is_whole and verdict_on(seat, seats, match) is None


def would_lose_by_quitting(table: Table, number: int) -> bool:
    """By resigning or, where that forfeits, by leaving."""
    seat = table.seats[number]
    is_excused = table.match.policy.forfeits and _is_excused(table, seat)
    return not is_excused and is_needed(seat, table.seats, table.match)


def forfeit(table: Table, seat: int) -> Table:
    if not table.match.policy.forfeits or table.seats[seat].forfeited:
        return table
    table = claim(void_unless_all_played(table, quitter=seat))
    table = set_seat(table, seat, forfeited_at=table.match.revision)
    seat_forfeited.send(Match, table=table)
    return table


def void_unless_all_played(table: Table, quitter: int | None) -> Table:
    """The match is being decided. If someone has never moved, it is void for the others."""
    if not table.match.policy.forfeits or all(seat.has_moved for seat in table.people):
        return table
    undecided = [seat for seat in table.people if not verdict_on(seat, table.seats, table.match)]
    for seat in undecided:
        if seat.number != quitter or _is_excused(table, seat):
            table = set_seat(claim(table), seat.number, void=True)
    return table


def count_move(table: Table, seat: int, by_computer: bool, ends_turn: bool) -> Table:
    """Only a move of their own ends a person's absence: saying "I'm back" does not."""
    mover, now = table.seats[seat], timezone.now()
    if not mover.is_person or mover.forfeited:
        return table
    if not by_computer:
        if mover.has_moved and not mover.missed_turns:
            return table
        return set_seat(claim(table), seat, has_moved=True, missed_turns=0, missing_since=None)
    if not ends_turn:
        return table
    missed, since = mover.missed_turns + 1, mover.missing_since or now
    table = set_seat(claim(table), seat, missed_turns=missed, missing_since=since)
    is_gone = missed >= MOST_MISSED_TURNS and now - since >= LONGEST_ABSENCE
    return forfeit(table, seat) if is_gone else table


def restart_absences(table: Table) -> Table:
    """After a time in which nobody could play, on a table that has been claimed."""
    for seat in table.people:
        if seat.missing_since:
            table = set_seat(table, seat.number, missing_since=timezone.now())
    return table


def _is_excused(table: Table, quitter: Seat) -> bool:
    """Whether another has yet to move. That is no excuse before one's own first move, unless
    they are not there."""
    idle = [seat for seat in table.people if not seat.has_moved and seat != quitter]
    return any(quitter.has_moved or not seat.present or seat.stand_in for seat in idle)
