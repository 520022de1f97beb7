from datetime import timedelta
from secrets import token_urlsafe
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Seat, new_seat_token
from games.people import Person

from ..people.data import update_seats
from ..people.records import delete_in_batches
from . import entries, pads
from .board import Board
from .changes import locked
from .models import Organiser, Place, Player, Tournament

UNSTARTED_KEPT = timedelta(days=90)
STARTED_KEPT = timedelta(days=365)


def export(person: Person) -> dict[str, Any]:
    return {"tournaments": [_entry(Board(each), person) for each in tournaments_of(person)]}


def merge(guest: Person, account: Person) -> None:
    """If both have entered they are two players, and the guest's needs its private link."""
    # All of them first: each change goes on to hold the row of their one job.
    for tournament in list(tournaments_of(guest).select_for_update()):
        with locked(tournament) as board:
            theirs = board.by_person.get(guest.pk)
            if theirs and account.pk in board.by_person:
                tournament.players.filter(pk=theirs.pk).update(person=None)
                if (place := board.place_now.get(theirs)) and board.unfinished:
                    update_seats(_seat_of(place), player=None, token=new_seat_token())
            tournament.players.filter(person=guest).update(person=account)
            heir = None if account.pk in board.organisers else account
            tournament.organisers.filter(person=guest).update(person=heir)


def erase(person: Person, on_request: bool) -> None:
    """Their results stay, with no name. If they were the last organiser, a player takes over."""
    for tournament in tournaments_of(person):
        for player in tournament.players.filter(person=person):
            entries.withdraw(tournament, player.pk)
            for place in player.places.all() if on_request else ():
                update_seats(_seat_of(place), name="")
        with locked(tournament):
            theirs = tournament.players.filter(person=person)
            theirs.update(
                person=None, token=token_urlsafe(), **({"name": ""} if on_request else {})
            )
            tournament.organisers.filter(person=person).update(person=None, name="")
        pads.rename_pads(tournament)
        heirs = tournament.players.filter(out="").exclude(person=None)
        if not tournament.organisers.exclude(person=None) and (heir := heirs.first()):
            entries.add_organiser(tournament, heir.person_id or 0, heir.name)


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
    theirs = [each for each in board.players.values() if each.person_id == person.pk]
    player = theirs[-1] if theirs else None
    lines = (line for line in board.standings if player and line.entrant_id == player.entrant_id)
    return {
        "title": board.tournament.title,
        "organiser": person.pk in board.organisers,
        "name": player.name if player else None,
        "place": next((line.place for line in lines), None),
    }


def _seat_of(place: Place) -> QuerySet[Seat]:
    match_id = place.table.match_id if place.table else None
    return (
        Seat.objects.filter(match=match_id, number=place.seat) if match_id else Seat.objects.none()
    )
