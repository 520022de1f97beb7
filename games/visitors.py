"""Who a request comes from. A guest is a person's id in the session, made on their first post."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone

from .models import Seat
from .people import Person

PERSON_KEY = "player"


def person_of(request: Any) -> Person | None:
    """Stores nothing, and reads once for each request."""
    user_id, guest_id = known = _ids_in(request)
    if getattr(request, "person_ids", None) != known:
        people = Person.objects.filter(Q(user=user_id) if user_id else Q(pk=guest_id, user=None))
        request.person, request.person_ids = people.first() if any(known) else None, known
    person: Person | None = request.person
    return person


def enrolled_person(request: Any) -> Person:
    """The visitor, made a person if they are none yet. It also renews the cookie."""
    person = person_of(request)
    if person:
        Person.objects.filter(pk=person.pk).update(active_at=timezone.now())
    elif request.user.is_authenticated:
        person = request.person = Person.objects.get_or_create(user_id=request.user.pk)[0]
    else:
        person = Person.objects.create()
        request.session[PERSON_KEY] = person.pk
    request.session.modified = True
    return person


def seat_of(request: HttpRequest, match_id: str) -> Seat | None:
    """If a guest logs in to an account that sits at their table, each browser keeps its seat."""
    user_id, guest_id = _ids_in(request)
    theirs = Q(player_id=guest_id or 0) | Q(player__user_id=user_id or 0)
    seats = Seat.objects.filter(theirs, match_id=match_id)
    return min(seats, key=lambda seat: seat.player_id != guest_id, default=None)


def seats_of(request: HttpRequest) -> QuerySet[Seat]:
    """The `seat_of` each of their matches."""
    here = Seat.objects.filter(player_id=request.session.get(PERSON_KEY, 0))
    return here | Seat.objects.of(person_of(request)).exclude(match__in=here.values("match_id"))


def seat_or_404(request: HttpRequest, match_id: str) -> Seat:
    seat = seat_of(request, match_id)
    if seat is None:
        raise Http404
    return seat


def _ids_in(request: HttpRequest) -> tuple[int | None, int | None]:
    # The user first: finding that a login is no longer valid empties the session.
    user_id = request.user.pk
    return user_id, request.session.get(PERSON_KEY)
