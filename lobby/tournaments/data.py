from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Seat
from games.people import Person

from ..people.data import update_seats
from ..people.records import delete_in_batches
from . import entries
from .board import Board
from .changes import locked
from .models import Organiser, Player, Tournament, new_token

UNSTARTED_KEPT = timedelta(days=90)
STARTED_KEPT = timedelta(days=365)


def export(person: Person) -> dict[str, Any]:
    return {"tournaments": [_entry(Board(each), person) for each in tournaments_of(person)]}


def merge(guest: Person, account: Person) -> None:
    """If both have entered they are two players, and the guest's needs its private link."""
    for tournament in tournaments_of(guest):
        with locked(tournament):
            for rows in (tournament.players, tournament.organisers):
                is_taken = rows.filter(person=account).exists()
                rows.filter(person=guest).update(person=None if is_taken else account)


def erase(person: Person, on_request: bool) -> None:
    """Their results stay, with no name. If they were the last organiser, a player takes over."""
    for tournament in tournaments_of(person):
        for player in tournament.players.filter(person=person):
            entries.withdraw(tournament, player.pk)
            for place in player.places.exclude(table__match=None) if on_request else ():
                seats = Seat.objects.filter(match__in=[place.table and place.table.match_id])
                update_seats(seats.filter(number=place.seat), name="")
        with locked(tournament):
            theirs = tournament.players.filter(person=person)
            theirs.update(person=None, token=new_token(), **({"name": ""} if on_request else {}))
            tournament.organisers.filter(person=person).update(person=None, name="")
            heirs = tournament.players.filter(out="").exclude(person=None)
            if not tournament.organisers.exclude(person=None) and (heir := heirs.first()):
                tournament.organisers.create(person=heir.person, name=heir.name)


def needs(guests: QuerySet[Person]) -> QuerySet[Person]:
    players, organisers = (each.objects.values("person") for each in (Player, Organiser))
    return guests.filter(Q(pk__in=players) | Q(pk__in=organisers))


def prune() -> dict[str, int]:
    now = timezone.now()
    is_over = Q(active_at__lt=now - STARTED_KEPT) | Q(
        rounds=None, active_at__lt=now - UNSTARTED_KEPT
    )
    return {"tournaments": delete_in_batches(Tournament.objects.filter(is_over))}


def tournaments_of(person: Person) -> QuerySet[Tournament]:
    played, run = (
        each.objects.filter(person=person).values("tournament") for each in (Player, Organiser)
    )
    return Tournament.objects.filter(Q(pk__in=played) | Q(pk__in=run)).order_by("pk")


def _entry(board: Board, person: Person) -> dict[str, Any]:
    player = board.by_person.get(person.pk)
    lines = (line for line in board.standings if player and line.entrant_id == player.entrant_id)
    return {
        "title": board.tournament.title,
        "organiser": person.pk in board.organisers,
        "name": player.name if player else None,
        "place": next((line.place for line in lines), None),
    }
