"""Among strangers, whoever leaves loses the match, and nobody else loses by it.

A computer still finishes the match, so a person's result need not be their team's.
"""

import math
from collections.abc import Sequence
from enum import StrEnum

from django.dispatch import Signal

from ..models import Match, Seat
from .changes import claim, set_seat
from .table import Table

MOST_MISSED_TURNS = 3

seat_forfeited = Signal()
"""Sent at most once for each seat, with the `table`, inside the transaction."""


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    LEFT = "left"
    SPARED = "spared"
    """Their partner left first, so it is no loss."""


def verdict_on(seat: Seat, seats: Sequence[Seat], winner: int | None) -> Verdict | None:
    """How the match went for one person. Once there is a verdict, it never changes."""
    people = [each for each in seats if each.is_person]
    left_first = [each for each in people if _left_at(each) < _left_at(seat)]
    opponents = [each for each in people if each.team != seat.team]
    was_abandoned = any(each.team == seat.team for each in left_first)
    if opponents and all(each in left_first for each in opponents):
        return Verdict.WON
    if seat.forfeited:
        return Verdict.SPARED if was_abandoned else Verdict.LEFT
    if winner is None:
        return None
    if winner == seat.team:
        return Verdict.WON
    return Verdict.SPARED if was_abandoned else Verdict.LOST


def would_lose_by_leaving(seat: Seat, seats: Sequence[Seat]) -> bool:
    """In a match under way. Not if they have their verdict, or their partner has left."""
    team_is_whole = not any(each.forfeited for each in seats if each.team == seat.team)
    return team_is_whole and verdict_on(seat, seats, None) is None


def forfeit(table: Table, seat: int) -> Table:
    if not table.match.policy.forfeits or table.seats[seat].forfeited:
        return table
    table = claim(table)
    table = set_seat(table, seat, forfeited_at=table.match.revision)
    seat_forfeited.send(Match, table=table)
    return table


def count_move(table: Table, seat: int, by_computer: bool, ends_turn: bool) -> Table:
    """Only a move of their own clears a person's missed turns: saying "I'm back" does not."""
    mover = table.seats[seat]
    missed = mover.missed_turns + ends_turn if by_computer else 0
    if not mover.is_person or mover.forfeited or missed == mover.missed_turns:
        return table
    table = set_seat(claim(table), seat, missed_turns=missed)
    return forfeit(table, seat) if missed >= MOST_MISSED_TURNS else table


def _left_at(seat: Seat) -> float:
    return math.inf if seat.forfeited_at is None else seat.forfeited_at
