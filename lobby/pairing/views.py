"""The page for playing people, and what is posted from it."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.models import Mode
from games.rules import GAMES
from games.visitors import seat_or_404, visitor_of

from .. import limits
from ..forms import FindForm
from ..models import Room
from ..rooms.actions import room_action
from ..rooms.pages import named_player
from ..typed import NameForm
from . import civility, offers, public_seats, queue
from .civility import TurnedAwayError
from .status import is_looking, people_looking, status_of


@require_safe
@never_cache
def tables(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_safe
@never_cache
def live(request: HttpRequest) -> HttpResponse:
    """The parts of the page that change."""
    return render(request, "lobby/pairing/live.html", _live_context(request))


@require_safe
@never_cache
def call(request: HttpRequest) -> HttpResponse:
    """The same for someone who waits at a table against the computer."""
    return render(request, "lobby/pairing/call.html", {"status": status_of(visitor_of(request))})


@require_safe
@never_cache
def status(request: HttpRequest) -> HttpResponse:
    now = status_of(visitor_of(request))
    return JsonResponse({"state": now.state, "table": now.match and now.match.get_absolute_url()})


@require_http_methods(["GET", "HEAD", "POST"])
def find(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("lobby:tables")
    posted = request.POST.copy()
    # The list's buttons share the form's name field, and each stands for a game and a mode.
    if pool := posted.get("pool"):
        posted["rules"], _, posted["mode"] = pool.partition(" ")
    form = FindForm(request, posted)
    if not form.is_valid():
        return _page(request, form, status=400)
    if not is_looking(visitor_of(request)):
        limits.count_start(request)

    def join() -> None:
        player = named_player(request, form.cleaned_data["name"])
        form.remember()
        queue.join(player, form.game, form.chosen_mode)
        public_seats.give_up_seats(visitor_of(request))

    return _unless_turned_away(request, join)


@require_POST
def take_seat(request: HttpRequest, listing: str) -> HttpResponse:
    form = NameForm(request.POST)
    if not form.is_valid():
        return _page(request, FindForm(request, request.POST), status=400)
    limits.count_start(request)

    def sit() -> None:
        player = named_player(request, form.cleaned_data["name"])
        if not queue.paired_match_of(visitor_of(request)):
            public_seats.take_seat(listing, player)
            queue.leave(visitor_of(request))

    return _unless_turned_away(request, sit)


@require_POST
def accept(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    return redirect(queue.accept(visitor) or status_of(visitor).match or "lobby:tables")


@require_POST
def computers(request: HttpRequest) -> HttpResponse:
    visitor, wanted = visitor_of(request), request.POST.get("wanted") != "no"
    queue.choose_computers(visitor, wanted)
    now = status_of(visitor)
    if wanted and now.state == "offered":
        return accept(request)
    return redirect(now.match or "lobby:tables")


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    queue.leave(visitor_of(request))
    public_seats.give_up_seats(visitor_of(request))
    return redirect("lobby:tables")


@room_action
def list_seats(request: HttpRequest, room: Room) -> None:
    public_seats.set_listed(room, visitor_of(request), request.POST.get("listed") != "no")


@require_POST
def hide(request: HttpRequest, match_id: str) -> HttpResponse:
    mine = seat_or_404(request, match_id)
    strangers = {str(seat.number): seat for seat in mine.match.seats.all() if mine.may_hide(seat)}
    theirs = strangers.get(request.POST.get("show", request.POST.get("seat", "")))
    if theirs is None:
        raise Http404
    civility.hide(mine, theirs, hidden="show" not in request.POST)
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
    context = {"form": form or FindForm(request), "problem": problem, **_live_context(request)}
    return render(request, "lobby/pairing/tables.html", context, status=status)


def _live_context(request: HttpRequest) -> dict[str, Any]:
    visitor = visitor_of(request)
    now, looking = status_of(visitor), people_looking()
    mine = (now.seeker.rules, now.seeker.mode) if now.seeker and now.is_looking else None
    room = now.room_seat and now.room_seat.room
    return {
        "status": now,
        "looking_with_me": looking.pop(mine, 1) - 1 if mine else 0,
        "pools": [(GAMES[game], Mode(mode), looking[game, mode]) for game, mode in sorted(looking)],
        "listed": public_seats.listed_for(visitor),
        "my_room": room and public_seats.Listed.of(room),
        "my_room_is_attended": room and public_seats.is_attended(room),
        "target": offers.TARGET,
        "clock": offers.CLOCK,
    }
