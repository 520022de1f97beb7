"""Changes to who is at a table, and to who plays each seat. Run them with `changes.commit`."""

import secrets

from django.utils import timezone

from ..models import Player, Seat, StandIn, new_seat_token
from .changes import claim, set_seat
from .forfeits import forfeit, restart_turn
from .table import Table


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


def move_seat(table: Table, seat: Seat, player: Player) -> Table:
    """Give the seat to another browser's player, unless it has moved meanwhile."""
    if table.seats[seat.number].player_id != seat.player_id:
        return table
    return set_seat(claim(table), seat.number, player_id=player.pk, token=new_seat_token())


def seat_latecomer(table: Table, seat: int, player: Player) -> Table:
    """Give a computer's seat to a person who has none, unless it is in the middle of its turn."""
    position = table.in_play
    is_mid_turn = position is not None and position.turn == seat and position.phase == "play"
    has_seat = any(each.player_id == player.pk for each in table.seats)
    if table.match.over or table.seats[seat].is_person or has_seat or is_mid_turn:
        return table
    has_played = position is not None and any(played.seat == seat for played in position.log)
    return set_seat(
        claim(table),
        seat,
        level="",
        player_id=player.pk,
        name=player.name,
        away_since=timezone.now(),
        first_hand=len(table.match.scores) + 1 + has_played,
    )


def hide(table: Table, seat: int, other: int, hidden: bool) -> Table:
    """Keep another seat's name and phrases from this one, or show them again."""
    hides = set(table.seats[seat].hides)
    wanted = hides | {other} if hidden else hides - {other}
    return table if wanted == hides else set_seat(claim(table), seat, hides=sorted(wanted))


def seat_with_token(table: Table, token: str) -> Seat | None:
    wanted = token.encode(errors="replace")
    return next((s for s in table.people if secrets.compare_digest(s.token.encode(), wanted)), None)


def _resume(table: Table) -> Table:
    """Time does not count against anyone while a table is paused."""
    if table.attended or table.out_of_time:
        return table
    return restart_turn(table)
