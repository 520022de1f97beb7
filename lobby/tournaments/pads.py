"""With real cards, a table's result comes from its pad, or from an organiser."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.people import Person
from games.rules import TEAMS

from ..real_cards import changes as pad_changes
from ..real_cards.changes import PadError
from ..real_cards.models import Hand, Pad
from .board import Board
from .changes import TournamentError, locked
from .models import Event, Organiser, RoundTable, Tournament
from .results import close_round, victory_points_for

CORRECTED_AT_THE_TABLE_FOR = timedelta(minutes=30)
"""After its round has ended, if no other has begun."""


def give_pad(table: RoundTable, person: Person, take_pen: bool) -> Pad:
    """Whoever comes first has the pen."""
    tournament = table.round.tournament
    with locked(tournament) as board:
        table.refresh_from_db(fields=["pad", "scores", "victory_points"])
        if table.pad is None:
            if table.over:
                raise TournamentError(_("This table has its result already."))
            # It has hands only if its first pad went with its writer's data.
            hands = [Hand(scores=scores, counts=None) for scores in table.scores]
            table.pad = pad_changes.open_pad(
                person, tournament.settings, _names(board, table), in_tournament=True, hands=hands
            )
            table.save(update_fields=["pad"])
    if take_pen and table.pad.writer_id != person.pk:
        with pad_changes.locked(table.pad):
            pad_changes.give_pen(table.pad, person)
    return table.pad


def read_pad(pad: Pad) -> None:
    """In the transaction of its change. A change to a finished table is shown to everyone."""
    tournament = Tournament.objects.filter(rounds__tables__pad=pad).first()
    if tournament is None:
        return
    with locked(tournament) as board:
        table = next(each for each in board.tables.values() if each.pad_id == pad.pk)
        _check_open(board, table)
        before = table.figures
        table.scores, table.points = pad.scores, list(pad.match.totals)
        table.victory_points = None
        if pad.over:
            table.victory_points = victory_points_for(tournament, table.points, len(pad.hands))
        else:
            tournament.rounds.filter(pk=table.round_id).update(closed_at=None)
        has_counted = before["victory_points"] or (table.corrected and table.over)
        if has_counted and before != table.figures:
            _note_correction(tournament, table, before)
        table.save()
    transaction.on_commit(partial(close_round, tournament), robust=True)


def settle(
    table: RoundTable,
    organiser: Organiser,
    points: list[int] | None = None,
    victory: list[int] | None = None,
) -> None:
    """An organiser's word, which its pad no longer changes. With no `points`, as it stands."""
    tournament = table.round.tournament
    with transaction.atomic():
        if table.pad_id:
            pad_changes.close_pad(table.pad_id, points)
        with locked(tournament):
            table.refresh_from_db()
            before = table.figures
            if points is None and not table.settled:
                tournament.notes.create(event=Event.ENDED, table=table, organiser=organiser)
            elif points is not None and (points != table.points or not table.over):
                table.scores = []  # What was typed is for the whole match.
            if points is not None or not table.over:
                table.points = points or table.points or [0, 0]
                earned = victory_points_for(tournament, table.points, len(table.scores))
                table.victory_points = victory or earned
            if before["victory_points"] and before != table.figures:
                _note_correction(tournament, table, before, organiser)
            table.settled = True
            table.save()
    close_round(tournament)


def rename_pads(tournament: Tournament) -> None:
    """After a change to a name, and outside the tournament's lock, since a pad's comes first."""
    if not tournament.real_cards:
        return
    board = Board(tournament)
    for table in board.tables.values():
        if table.pad_id:
            pad_changes.rename(table.pad_id, _names(board, table))


def _check_open(board: Board, table: RoundTable) -> None:
    round = next(each for each in board.rounds if each.pk == table.round_id)
    is_late = round.closed_at and timezone.now() - round.closed_at > CORRECTED_AT_THE_TABLE_FOR
    if table.settled or is_late or round != board.round:
        raise PadError(_("This table’s result is closed. Only an organiser can change it now."))


def _note_correction(
    tournament: Tournament, table: RoundTable, before: object, organiser: Organiser | None = None
) -> None:
    table.corrected, figures = True, {"before": before, "after": table.figures}
    tournament.notes.create(
        event=Event.CORRECTED, table=table, organiser=organiser, figures=figures
    )


def _names(board: Board, table: RoundTable) -> list[str]:
    places = board.places_at[table]
    return [" + ".join(place.player.label for place in places[team::2]) for team in TEAMS]
