"""What a person can do about their place in the queue."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.kinds import Kind
from games.matches.forfeits import is_needed
from games.models import Match, Mode, Seat
from games.people import Person

from ..live import jobs
from ..live.models import Lock
from ..live.topics import announce, note_request
from ..ratings.counting import skill_of
from ..seating import gate
from . import offers
from .models import Seeker, place_topic

TABLE_GOES_COLD = timedelta(minutes=15)


def join(person: Person, game: str, mode: Mode) -> None:
    """Asking again keeps one's place, and nobody is paired while others wait at their table."""
    gate.check_stranger(person)
    with _place_of(person) as seeker:
        if seeker and seeker.looking and (seeker.rules, seeker.mode) == (game, mode):
            return
        if seeker:
            offers.withdraw(person)
        rating, match = skill_of(person.pk, game).mu, paired_match_of(person)
        Seeker.objects.create(person=person, rules=game, mode=mode, rating=rating, match=match)
        announce(place_topic(person.pk))


def warm_seats(person: Person) -> list[Seat]:
    """In matches that are under way, and still need them."""
    since = timezone.now() - TABLE_GOES_COLD
    seats = (
        Seat.objects.of(person).open().filter(match__played_at__gt=since).select_related("match")
    )
    return [seat for seat in seats if is_needed(seat, list(seat.match.seats.all()), seat.match)]


def paired_match_of(person: Person) -> Match | None:
    return next((seat.match for seat in warm_seats(person) if seat.match.kind == Kind.PAIRED), None)


def leave(person: Person) -> None:
    with _place_of(person):
        offers.withdraw(person)


def accept(person: Person) -> Match | None:
    """The match, if that was the last confirmation."""
    with _place_of(person) as seeker:
        if seeker is None or not seeker.offer:
            return None
        Seeker.objects.of(person).update(accepted=True)
        return offers.seat_if_agreed(seeker.offer)


def choose_computers(person: Person, wanted: bool) -> None:
    """To have computers in the empty seats, or to turn such a table down and wait on."""
    with _place_of(person) as seeker:
        if seeker is None or not seeker.looking:
            return
        confirms = seeker.accepted if seeker.offer else wanted
        Seeker.objects.of(person).update(takes_computers=wanted, accepted=confirms)
        company = Seeker.objects.filter(offer=seeker.offer)
        if not wanted and company.count() < Mode(seeker.mode).seats:
            offers.call_off(seeker.offer)


@contextmanager
def _place_of(person: Person) -> Iterator[Seeker | None]:
    with transaction.atomic():
        Lock.take(offers.QUEUE)
        note_request(place_topic(person.pk), person.pk)
        seeker = Seeker.objects.of(person).first()
        if seeker and seeker.offer_ends and seeker.offer_ends <= timezone.now():
            offers.end_overdue_offers()
            seeker.refresh_from_db()
        yield seeker
        jobs.call(offers.QUEUE)
