"""The page for playing people, and what is posted from it."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.people import Person
from games.rules import GAMES
from games.visitors import person_of, seat_or_404

from .. import limits
from ..forms import FindForm
from ..live.topics import note_request
from ..seating.gate import TurnedAwayError
from ..text_fields import NameForm, named_person
from . import hiding, offers, public_seats, queue
from .models import place_topic
from .status import Board, Status, is_looking, status_of

EXPECTING = "expecting"
"""In the query, it says that the visitor has asked for a table, which may be ready by now."""


@require_safe
@never_cache
def tables(request: HttpRequest) -> HttpResponse:
    match = status_of(person_of(request)).match if EXPECTING in request.GET else None
    return redirect(match) if match else _page(request)


@require_safe
@never_cache
def status(request: HttpRequest) -> HttpResponse:
    now = _status_on_asking(person_of(request))
    return JsonResponse({"state": now.state, "table": now.match and now.match.get_absolute_url()})


@require_http_methods(["GET", "HEAD", "POST"])
def find(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("lobby:tables")
    posted = request.POST.copy()
    # The list's buttons share the form's name field, and each stands for a game and a mode.
    for pool in posted.pop("pool", []):
        posted["rules"], _, posted["mode"] = pool.partition(" ")
    form = FindForm(request, posted)
    if not form.is_valid():
        return _page(request, form, status=400)
    if not is_looking(person_of(request)):
        limits.count_start(request)

    def join() -> None:
        person = named_person(request, form.cleaned_data["name"])
        form.remember()
        queue.join(person, form.game, form.chosen_mode)
        public_seats.give_up_seats(person)

    return _unless_turned_away(request, join)


@require_POST
def take_seat(request: HttpRequest, listing: str) -> HttpResponse:
    form = NameForm(request.POST)
    if not form.is_valid():
        return _page(request, FindForm(request, request.POST), status=400)
    limits.count_start(request)

    def sit() -> None:
        person = named_person(request, form.cleaned_data["name"])
        if not queue.paired_match_of(person):
            public_seats.take_seat(listing, person)
            queue.leave(person)

    return _unless_turned_away(request, sit)


@require_POST
def accept(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    return redirect((person and queue.accept(person)) or status_of(person).match or "lobby:tables")


@require_POST
def computers(request: HttpRequest) -> HttpResponse:
    if person := person_of(request):
        queue.choose_computers(person, wanted=request.POST.get("wanted") != "no")
    return redirect(f"{reverse('lobby:tables')}?{EXPECTING}")


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    if person := person_of(request):
        queue.leave(person)
        public_seats.give_up_seats(person)
    return redirect("lobby:tables")


@require_POST
def hide(request: HttpRequest, match_id: str) -> HttpResponse:
    mine = seat_or_404(request, match_id)
    strangers = {str(seat.number): seat for seat in mine.match.seats.all() if mine.may_hide(seat)}
    theirs = strangers.get(request.POST.get("show", request.POST.get("seat", "")))
    if theirs is None:
        raise Http404
    hiding.hide(mine, theirs, hidden="show" not in request.POST)
    return HttpResponse(status=204)


def _unless_turned_away(request: HttpRequest, act: Callable[[], None]) -> HttpResponse:
    try:
        act()
    except TurnedAwayError as refusal:
        response = _page(request, problem=str(refusal), status=refusal.status)
        if refusal.seconds:
            response["Retry-After"] = str(refusal.seconds)
        return response
    return redirect("lobby:tables")


def _page(
    request: HttpRequest, form: FindForm | None = None, problem: str = "", status: int = 200
) -> HttpResponse:
    person = person_of(request)
    context = {
        "form": form or FindForm(request),
        "problem": problem,
        "status": _status_on_asking(person),
        "listing": Board([person.pk] if person else []).shown_to(person.pk if person else None),
        "targets": {name: offers.target_in(game) for name, game in GAMES.items()},
        "clock": offers.CLOCK,
    }
    return render(request, "lobby/pairing/tables.html", context, status=status)


def _status_on_asking(person: Person | None) -> Status:
    """Asking counts as being there."""
    now = status_of(person)
    if person and now.is_looking:
        note_request(now.room.room.topic if now.room else place_topic(person.pk), person.pk)
    return now
