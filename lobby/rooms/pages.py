"""A room's pages. Fetching one never takes a seat: link previews fetch them too."""

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games import wording
from games.models import Player
from games.views.seat_link import SEAT_LINK
from games.visitors import enrolled_player, visitor_of

from .. import limits
from ..forms import RoomForm, RoomSettingsForm
from ..models import Room
from ..names import NameForm, last_name
from . import seating
from .chart import chart_of, settings_key
from .codes import codes_in, read_code
from .invitation import invitation_link, preview_of
from .lookup import with_room


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest) -> HttpResponse:
    form = RoomForm(request, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        status = 400 if form.errors else 200
        return render(request, "lobby/new_room.html", {"form": form}, status=status)
    limits.count_start(request)
    form.remember()
    host = named_player(request, form.cleaned_data["name"])
    return redirect(seating.open_room(host, form.settings))


def named_player(request: HttpRequest, name: str) -> Player:
    player = enrolled_player(request)
    if "name" in request.POST:
        player.name = name
        player.save(update_fields=["name"])
    return player


@require_safe
def find_room(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "").strip()
    if link := SEAT_LINK.search(typed):
        return redirect(reverse("games:move_seat", args=[link["match_id"]], fragment=link["token"]))
    if len(codes := codes_in(typed)) > 1:
        context = {"problem": "several", "codes": codes, "typed": typed}
        return render(request, "lobby/no_room.html", context, status=400)
    return to_room(request, typed) if typed else render(request, "lobby/no_room.html")


@require_safe
@with_room
def to_room(request: HttpRequest, room: Room) -> HttpResponse:
    return redirect(room)


@require_safe
def room_page(request: HttpRequest, code: str) -> HttpResponse:
    is_tidy = code.upper() == read_code(code)
    return with_room(show_room)(request, code) if is_tidy else to_room(request, code)


def show_room(request: HttpRequest, room: Room, form: NameForm | None = None) -> HttpResponse:
    """The room, the table that it became, or why there is no way in."""
    visitor = visitor_of(request)
    # A fetched page only tells of the closed door; a post is refused by it.
    conflict, forbidden = (409, 403) if request.method == "POST" else (200, 200)
    if room.match:
        match = room.match.latest_rematch()
        if visitor.seat_in(match.pk):
            return redirect(match)
        return _no_way_in(request, room, "finished" if match.over else "started", conflict)
    if room.expired:
        return _no_way_in(request, room, "expired", 410)
    seat = seating.seat_of(room, visitor)
    chart = chart_of(room, seat)
    if seat is None and seating.was_removed(room, visitor):
        return _no_way_in(request, room, "removed", forbidden)
    if seat is None and not chart.free:
        has_computers = any(place.level for place in chart.places)
        return _no_way_in(request, room, "computers" if has_computers else "full", conflict)
    if chart.you and chart.you.is_host:
        seating.set_language(room, request.LANGUAGE_CODE)
    link = invitation_link(request, room, request.LANGUAGE_CODE)
    game = wording.title(room.settings.rules)
    context = {
        **preview_of(request, room),
        "chart": chart,
        "form": form or NameForm(initial={"name": seat.name if seat else last_name(request)}),
        "link": link,
        "invitation": _("Come and play %(game)s with me! No account needed.") % {"game": game},
        "settings_form": RoomSettingsForm(room.settings),
        "settings_key": settings_key(room),
        "qr_code": segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3),
    }
    return render(request, "lobby/room.html", context, status=400 if form else 200)


def _no_way_in(request: HttpRequest, room: Room, problem: str, status: int) -> HttpResponse:
    context = {**preview_of(request, room), "problem": problem}
    return render(request, "lobby/no_room.html", context, status=status)
