"""A room's pages. Fetching one never takes a seat: link previews fetch them too."""

import secrets

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.models import Match, Player
from games.visitors import enrolled_player, visitor_of
from games.web.links import shareable_url

from .. import limits
from ..forms import NameForm, RoomForm, last_name
from ..models import Room
from . import seating
from .chart import chart_of
from .lookup import with_room


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest) -> HttpResponse:
    form = RoomForm(request, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        status = 400 if form.errors else 200
        return render(request, "lobby/new_room.html", {"form": form}, status=status)
    if not limits.may_start(request):
        return limits.too_many(request)
    form.remember()
    choices = form.cleaned_data
    host = named_player(request, choices["name"])
    return redirect(seating.open_room(host, choices["mode"], choices["target"], choices["clock"]))


def named_player(request: HttpRequest, name: str) -> Player:
    player = enrolled_player(request)
    if "name" in request.POST:
        player.name = name
        player.save(update_fields=["name"])
    return player


@require_safe
def find_room(request: HttpRequest) -> HttpResponse:
    if typed := request.GET.get("code", "").strip():
        return with_room(lambda request, room: redirect(room))(request, typed)
    return render(request, "lobby/no_room.html")


def show_room(request: HttpRequest, room: Room, form: NameForm | None = None) -> HttpResponse:
    """The room, the table that it became, or why there is no way in."""
    visitor = visitor_of(request)
    refused = 409 if request.method == "POST" else 200
    if room.match:
        match = _latest_rematch(room.match)
        if visitor.seat_in(match.pk):
            return redirect(match)
        return _no_way_in(request, room, "started", refused)
    if room.expired:
        return _no_way_in(request, room, "expired", 410)
    seat = seating.seat_of(room, visitor)
    chart = chart_of(room, seat)
    if seat is None and not chart.free:
        return _no_way_in(request, room, "full", refused)
    link = shareable_url(request, room.get_absolute_url())
    context = {
        "room": room,
        "chart": chart,
        "form": form or NameForm(initial={"name": seat.name if seat else last_name(request)}),
        "lost_seat": seat is None and "lost" in request.GET,
        "ticket": secrets.token_hex(16),
        "link": link,
        "invitation": _("Come and play buraco with me! No account needed."),
        "qr_code": segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3),
    }
    return render(request, "lobby/room.html", context, status=400 if form else 200)


room_page = require_safe(with_room(show_room))


def _latest_rematch(match: Match) -> Match:
    while match.rematch:
        match = match.rematch
    return match


def _no_way_in(request: HttpRequest, room: Room, problem: str, status: int) -> HttpResponse:
    return render(request, "lobby/no_room.html", {"problem": problem, "room": room}, status=status)
