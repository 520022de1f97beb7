"""From a request to its tournament, under the same limit on guessing codes as rooms have."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.people import Person
from games.visitors import person_of
from games.web.clients import client_address
from games.web.limits import LimitReachedError, Throttle, spend

from ..members.codes import read_code
from ..members.lookup import wrong_codes
from .data import tournaments_of
from .models import RoundTable, Tournament

_posts = Throttle("tournament posts", 1200, seconds=3600)


def look_up(request: HttpRequest, typed: str) -> Tournament | None:
    address, person = client_address(request), person_of(request)
    tournament = Tournament.objects.filter(code=read_code(typed)).first()
    if tournament is None:
        spend(wrong_codes, address)
    elif not (wrong_codes.available(address) or _takes_part(person, tournament)):
        raise LimitReachedError(wrong_codes.seconds_to_wait(address))
    return tournament


def with_tournament(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Turn a view of a tournament into a view of a code."""

    @wraps(view)
    @never_cache
    def view_of_code(request: HttpRequest, code: str, **route: Any) -> HttpResponse:
        tournament = look_up(request, code)
        if tournament is None:
            return render(request, "lobby/tournaments/missing.html", status=404)
        if request.method == "POST":
            spend(_posts, client_address(request))
        return view(request, tournament, **route)

    return view_of_code


def for_organisers(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view is also given the visitor's `Organiser`."""

    @with_tournament
    @wraps(view)
    def checked(request: HttpRequest, tournament: Tournament, **route: Any) -> HttpResponse:
        person = person_of(request)
        organiser = tournament.organisers.filter(person=person).first() if person else None
        if organiser is None:
            raise PermissionDenied(_("Only an organiser can do that."))
        return view(request, tournament, organiser, **route)

    return checked


def check_real_cards(tournament: Tournament) -> None:
    if not tournament.real_cards:
        raise Http404


def table_in(tournament: Tournament, round: int, number: int) -> RoundTable:
    found = RoundTable.objects.filter(round__tournament=tournament).select_related("round")
    table = get_object_or_404(found, round__number=round, number=number)
    table.round.tournament = tournament
    return table


def _takes_part(person: Person | None, tournament: Tournament) -> bool:
    return person is not None and tournaments_of(person).contains(tournament)
