import logging
from contextlib import suppress
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import Error as DatabaseError
from django.dispatch import receiver
from django.utils import timezone

from games.kinds import Kind
from games.matches.changes import company_changed
from games.matches.presence import seat_moved
from games.matches.service import match_ended
from games.matches.table import Table
from games.models import Seat
from games.people import Person

from ..live.jobs import JOBS
from ..live.topics import announce
from ..members.codes import read_code
from ..members.lookup import code_typed
from ..real_cards.changes import score_changed
from ..real_cards.models import Pad
from . import entries, pads, results, rounds
from .board import Board, have_all_left
from .changes import JOB, TournamentError, locked, wake
from .links import PRIVATE_LINK
from .models import Event, Tournament, topic_of

logger = logging.getLogger(__name__)


def do_what_is_due() -> bool:
    waiting = Tournament.objects.filter(due_at__isnull=False)
    for tournament in waiting.filter(due_at__lte=timezone.now()):
        try:
            _see_to(tournament)
        except DatabaseError:
            raise
        except Exception:
            logger.exception("One tournament's work failed, and the others go on")
    return waiting.exists()


def _see_to(tournament: Tournament) -> None:
    results.close_round(tournament)
    board = Board(tournament)
    results.see_to_stuck_tables(board)
    if board.next_round_at and board.next_round_at <= timezone.now():
        with suppress(TournamentError):
            rounds.start(tournament, board.number + 1)
    # Past the time limit it stays due, until its last table has ended.
    if not (board.enforced_limit and board.enforced_limit <= timezone.now()):
        with locked(tournament):
            pass  # which works out when it is next due


JOBS[JOB] = do_what_is_due


@receiver(match_ended)
def count_the_result(table: Table, **signal: Any) -> None:
    if table.match.kind == Kind.TOURNAMENT:
        results.read_result(table)


@receiver(score_changed)
def count_the_pad(pad: Pad, **signal: Any) -> None:
    if pad.in_tournament:
        pads.read_pad(pad)


@receiver(company_changed)
def tell_the_tournament(table: Table, **signal: Any) -> None:
    if table.match.kind == Kind.TOURNAMENT:
        found = Tournament.objects.filter(rounds__tables__match=table.match.pk)
        for tournament_id in found.values_list("pk", flat=True):
            if have_all_left(table.seats):
                wake(tournament_id)
            announce(topic_of(tournament_id))


@receiver(seat_moved)
def follow_the_seat(seat: Seat, person: Person, **signal: Any) -> None:
    """The browser that takes over a player's seat is that player."""
    for tournament in Tournament.objects.filter(rounds__tables__match=seat.match_id):
        with locked(tournament) as board:
            player = board.by_person.get(seat.player_id)
            places = (p for p in board.places if p.table and p.table.match_id == seat.match_id)
            if player and any(place.player == player for place in places):
                try:
                    entries.free_for(board, person, player)
                except TournamentError as error:
                    raise PermissionDenied(str(error)) from None
                tournament.players.filter(pk=player.pk).update(person=person)
                tournament.notes.create(event=Event.NEW_PHONE, player=player)


@receiver(code_typed)
def lead_to_the_tournament(typed: str, **signal: Any) -> str | None:
    tournament = Tournament.objects.filter(code=read_code(typed)).first()
    link = PRIVATE_LINK.search(typed)
    rest = f"{link['use']}/#{link['token']}" if link else ""
    return tournament.get_absolute_url() + rest if tournament else None
