"""Every change to a tournament holds its lock. One that needs a match takes the match first."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language

from games.people import Person

from ..live import jobs
from ..live.topics import announce
from ..members.changes import locked as locked_room
from ..members.codes import save_with_new_code
from ..members.roster import Roster
from ..seating.gathering import call_the_others
from .board import Board
from .models import Tournament

JOB = "tournaments"


class TournamentError(Exception):
    """The message is for the visitor."""

    def __init__(self, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.status = status


@transaction.atomic
def open_tournament(tournament: Tournament, founder: Person) -> None:
    """Save it, and call the members of its room."""
    tournament.language = get_language() or settings.LANGUAGE_CODE
    save_with_new_code(tournament)
    tournament.organisers.create(person=founder, name=founder.name)
    if room := tournament.room:
        with locked_room(room):
            roster = Roster(room)
            call_the_others(roster, roster.by_person[founder.pk])


@contextmanager
def locked(tournament: Tournament) -> Iterator[Board]:
    """Read it afresh. Afterwards save it, see to whatever falls due, and tell its pages."""
    with transaction.atomic():
        tournament.refresh_from_db(from_queryset=Tournament.objects.select_for_update())
        yield Board(tournament)
        tournament.due_at, tournament.active_at = _next_due(Board(tournament)), timezone.now()
        tournament.save()
        if tournament.due_at:
            jobs.call(JOB)
        announce(tournament.topic)


def wake(tournament_id: int) -> None:
    """Have the job look at it, even if this process dies straight after its commit."""
    Tournament.objects.filter(pk=tournament_id).update(due_at=timezone.now())
    jobs.call(JOB)


def _next_due(board: Board) -> datetime | None:
    now = timezone.now()
    if board.deserted or (board.round and not board.unfinished and not board.round.closed_at):
        return now
    return board.enforced_limit or board.next_round_at
