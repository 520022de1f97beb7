"""Changes to who is at a table, and to who plays each seat. Run them with `changes.commit`."""

import secrets

from django.dispatch import Signal
from django.utils import timezone

from ..levels import strongest_level
from ..models import Match, Seat, StandIn, new_seat_token
from ..people import Person
from .changes import claim, set_seat
from .forfeits import forfeit, restart_turn
from .table import Table

seat_moved = Signal()
"""Sent with the `seat` as it was and the `person` who has it now, inside the transaction."""


def arrive(table: Table, seat: int) -> Table:
    """The person has connected, which also takes their seat back."""
    return take_back(mark_present(table, seat), seat)


def mark_present(table: Table, seat: int) -> Table:
    table = claim(_resume(mark_lapsed_seats_away(table)))
    now = timezone.now()
    return set_seat(table, seat, away_since=None, seen_at=now, invited=False, untold=False)


def accept_invitation(table: Table, seat: int) -> Table:
    """The person has asked for this rematch, so it is no longer only an offer."""
    return set_seat(claim(table), seat, invited=False) if table.seats[seat].invited else table


def depart(table: Table, seat: int) -> Table:
    if not table.seats[seat].present:
        return table
    return set_seat(claim(table), seat, away_since=timezone.now())


def mark_lapsed_seats_away(table: Table) -> Table:
    lapsed = Seat.objects.lapsed().filter(match_id=table.match.pk)
    for number in lapsed.values_list("number", flat=True):
        table = depart(table, number)
    return table


def stand_in(table: Table, seat: int, why: StandIn) -> Table:
    if table.match.over or table.seats[seat].stand_in == why:
        return table
    table = set_seat(claim(table), seat, stand_in=why, stand_in_since=timezone.now())
    return forfeit(table, seat) if why == StandIn.LEFT else table


def take_back(table: Table, seat: int) -> Table:
    """The turn's clock runs on from where it was."""
    if not table.seats[seat].stand_in:
        return table
    return set_seat(claim(_resume(table)), seat, stand_in="", untold=False)


def move_seat(table: Table, seat: Seat, person: Person) -> Table:
    """Give the seat to its player in another browser, unless it has moved meanwhile."""
    if table.seats[seat.number].player_id != seat.player_id or _has_seat(table, person):
        return table
    moved = set_seat(claim(table), seat.number, player_id=person.pk, token=new_seat_token())
    seat_moved.send(Match, seat=table.seats[seat.number], person=person)
    return moved


def seat_latecomer(table: Table, seat: int, person: Person, name: str) -> Table:
    """Give a vacant seat to a person who has none, unless it is in the middle of its turn."""
    position = table.in_play
    is_mid_turn = position is not None and position.turn == seat and position.phase == "play"
    is_open = table.seats[seat].is_vacant and not table.match.over
    if not is_open or _has_seat(table, person) or is_mid_turn:
        return table
    has_played = position is not None and any(played.seat == seat for played in position.log)
    first_hand = len(table.match.scores) + 1 + has_played
    return _hand_over(table, seat, player_id=person.pk, name=name, level="", first_hand=first_hand)


def seat_computer(table: Table, seat: int) -> Table:
    """The seat is no longer a person's."""
    level = strongest_level(table.match.settings.rules)
    return _hand_over(table, seat, player_id=None, name="", level=level)


def hide(table: Table, seat: int, other: int, hidden: bool) -> Table:
    """Keep another seat's name and phrases from this one, or show them again."""
    hides = set(table.seats[seat].hides)
    wanted = hides | {other} if hidden else hides - {other}
    return table if wanted == hides else set_seat(claim(table), seat, hides=sorted(wanted))


def seat_with_token(table: Table, token: str) -> Seat | None:
    wanted = token.encode(errors="replace")
    return next((s for s in table.people if secrets.compare_digest(s.token.encode(), wanted)), None)


def _has_seat(table: Table, person: Person) -> bool:
    return any(seat.player_id == person.pk for seat in table.seats)


def _hand_over(table: Table, seat: int, **holder: object) -> Table:
    """Nothing of whoever had the seat stays with it."""
    table = claim(table)
    for other in table.people:
        table = hide(table, other.number, seat, hidden=False)
    blank = {"stand_in": "", "invited": False, "stranger": False, "hides": []}
    return set_seat(
        table, seat, token=new_seat_token(), away_since=timezone.now(), **blank, **holder
    )


def _resume(table: Table) -> Table:
    """Time does not count against anyone while a table is paused."""
    if table.attended or table.out_of_time:
        return table
    return restart_turn(table)
