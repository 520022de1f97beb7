"""How a table and a round end: by play, by the time limit, or at an organiser's word."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.live.hub import change_from_view, tell_of_change
from games.matches import service
from games.matches.table import Table
from games.matches.verdicts import victory_points
from games.models import Match, Seat
from games.rules import TEAMS, team_of
from games.rules import Match as Standing
from games.rules.match import VICTORY_POINTS

from ..live.topics import announce
from .board import Board, have_all_left
from .changes import locked, wake
from .models import Event, Organiser, RoundTable, Tournament

ABANDONED_AFTER = timedelta(minutes=5)
"""Without a move, once the time is up."""
LATE_CLOCK_SECONDS = 60
"""For a turn, once the time is up, so that nobody can stall the last hand."""


def read_result(played: Table) -> None:
    """In the transaction that ends the match, so it counts once."""
    match = played.match
    for table in RoundTable.objects.filter(match=match.pk).select_related("round__tournament"):
        tournament = table.round.tournament
        wake(tournament.pk)
        table.scores, table.points = match.scores, match.totals
        table.victory_points = victory_points(match) or victory_points_for(tournament, match.totals)
        absent = [seat.number for seat in played.seats if _was_absent(seat, match)]
        table.places.filter(seat__in=absent).update(absent=True)
        if not match.scores and match.resigned is None:
            table.victory_points = _walkover(table) or table.victory_points
        table.save()
        transaction.on_commit(partial(close_round, tournament), robust=True)


def victory_points_for(tournament: Tournament, points: list[int], hands: int = 0) -> list[int]:
    hands = hands or tournament.length or 1
    ended = Standing(tournament.settings.rules, hands=hands, totals=tuple(points), played=hands)
    assert ended.victory_points
    return ended.victory_points


def close_round(tournament: Tournament) -> None:
    """Unseal the latest round if its last table has ended. Any number of processes may do it."""
    for round in tournament.rounds.filter(closed_at=None):
        unfinished = round.tables.filter(victory_points__isnull=True)
        if unfinished.exists():
            continue
        played = Match.objects.filter(pk__in=round.tables.values("match"))
        # Before the tournament's lock and not under it, as the order of locks asks.
        with transaction.atomic():
            sealed = list(played.exclude(sealed_until=None).select_for_update().order_by("pk"))
            played.exclude(sealed_until=None).update(sealed_until=None, revision=F("revision") + 1)
        for match in sealed:
            tell_of_change(match.pk, match.revision + 1)
        with locked(tournament):
            ended = tournament.rounds.filter(pk=round.pk, closed_at=None)
            # A pad may have opened a table again meanwhile.
            ended.exclude(pk__in=unfinished.values("round")).update(closed_at=timezone.now())
        if room := tournament.room:
            announce(room.topic)  # Its page offers a tournament until that has ended.


def see_to_stuck_tables(board: Board) -> None:
    """Those that everyone has left, and those that are past the time limit."""
    for match in board.deserted:
        change_from_view(match.pk, lambda t: _abandon(t) if have_all_left(t.seats) else t)
    time_up_at, now = board.enforced_limit, timezone.now()
    if time_up_at is None or now < time_up_at:
        return
    for match in board.in_play:
        if not _is_in_its_last_hand(match):
            change_from_view(
                match.pk, partial(service.make_this_hand_the_last, clock=LATE_CLOCK_SECONDS)
            )
        elif now - max(match.played_at, time_up_at) > ABANDONED_AFTER:
            change_from_view(match.pk, _abandon)


def end_table(table: RoundTable, organiser: Organiser) -> None:
    """With the hands that it has finished."""
    tournament = table.round.tournament
    _end_match(table)
    with locked(tournament):
        tournament.notes.get_or_create(event=Event.ENDED, table=table, organiser=organiser)


def correct(
    table: RoundTable,
    organiser: Organiser,
    points: list[int],
    victory: list[int] | None,
    counts_for_all: bool,
) -> None:
    """It also ends a table that is still playing. The match itself keeps its own score."""
    tournament, counts_for_all = table.round.tournament, counts_for_all or not table.over
    _end_match(table)
    with locked(tournament):
        table.refresh_from_db()
        victory = victory or victory_points_for(tournament, points, len(table.scores))
        before = table.figures
        after = {"points": points, "victory_points": victory}
        restored = counts_for_all and table.places.filter(absent=True).update(absent=False)
        if restored or after != before:
            RoundTable.objects.filter(pk=table.pk).update(corrected=True, **after)
            figures = {"before": before, "after": after}
            tournament.notes.create(
                event=Event.CORRECTED, organiser=organiser, table=table, figures=figures
            )


def _walkover(table: RoundTable) -> list[int] | None:
    """If both sides have players, and only one side's came."""
    places = list(table.places.all())
    teams, came = (
        {team_of(each.seat) for each in some}
        for some in (places, [p for p in places if not p.absent])
    )
    is_walkover = len(teams) == 2 and len(came) == 1
    return [VICTORY_POINTS * (team in came) for team in TEAMS] if is_walkover else None


def _abandon(played: Table) -> Table:
    """It scores nothing, or walking away would be a way out of a bad hand."""
    if played.match.over:
        return played
    ended, table = service.end_early(played), RoundTable.objects.get(match=played.match.pk)
    table.places.update(absent=True)
    table.round.tournament.notes.create(event=Event.ABANDONED, table=table)
    return ended


def _end_match(table: RoundTable) -> None:
    if table.match_id:
        change_from_view(table.match_id, service.end_early)
    elif not table.over:
        # Its match has gone, with the data of all its players.
        table.points = [0, 0]
        table.victory_points = victory_points_for(table.round.tournament, table.points)
        table.save()


def _is_in_its_last_hand(match: Match) -> bool:
    """And on a short clock."""
    is_between_hands = match.scores and match.hands.filter(start__isnull=True).exists()
    is_hurried = match.clock is not None and match.clock <= LATE_CLOCK_SECONDS
    return is_hurried and match.length == len(match.scores) + 1 and not is_between_hands


def _was_absent(seat: Seat, match: Match) -> bool:
    """A stand-in made all their moves, or the table was ended before they ever opened it."""
    moves = match.moves.filter(seat=seat.number)
    if moves.exists():
        return not moves.filter(by_computer=False).exists()
    return seat.invited and match.resigned is None
