"""A room's pages. Fetching one never takes a seat: link previews fetch them too."""

from datetime import timedelta

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games import wording
from games.models import Match, Player
from games.views.seat_link import SEAT_LINK
from games.visitors import enrolled_player, visitor_of

from .. import limits
from ..forms import RoomForm, RoomSettingsForm
from ..models import Room
from ..typed import NameForm, last_name
from . import seating
from .access import Access, access_from, give_pass
from .chart import Chart, chart_of, match_in_play, page_key
from .codes import codes_in, read_code
from .invitation import invitation_link, preview_of
from .kept.returning import MEMBER_LINK
from .kept.standings import standings_of, this_month
from .lookup import with_room

VISIT_NOTED_EVERY = timedelta(hours=12)
MATCH_GOES_COLD = timedelta(minutes=15)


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
    if link := MEMBER_LINK.search(typed):
        return redirect(reverse("lobby:member", fragment=link[1]))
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
    return _opened(request, code) if is_tidy else to_room(request, code)


@with_room
def _opened(request: HttpRequest, room: Room) -> HttpResponse:
    if room.kept and not room.expired:
        _note_visit(request, room)
    response = show_room(request, room)
    give_pass(request, response, room)
    return response


def _note_visit(request: HttpRequest, room: Room) -> None:
    """Put off the expiry of the room, and of the visitor's cookie."""
    a_while_ago = timezone.now() - VISIT_NOTED_EVERY
    if room.active_at < a_while_ago:
        Room.objects.filter(pk=room.pk).update(active_at=timezone.now())
    this_browser = Player.objects.filter(pk=visitor_of(request).player_id or 0)
    if this_browser.filter(active_at__lt=a_while_ago).exists():
        enrolled_player(request)


def show_room(request: HttpRequest, room: Room, form: NameForm | None = None) -> HttpResponse:
    """The room, the table that it became, or why there is no way in."""
    access = access_from(request, room)
    # With no way in, a post gets an error status, and a GET the same page with 200.
    conflict, forbidden = (409, 403) if request.method == "POST" else (200, 200)
    if room.match and access.is_playing and _leads_to_table(request, room, room.match):
        return redirect(room.match)
    if room.expired:
        return _no_way_in(request, room, "closed" if room.closed else "expired", 410)
    if access.is_removed and access.seat is None:
        return _no_way_in(request, room, "removed", forbidden)
    if room.match and not room.kept:
        return _no_way_in(request, room, "finished" if room.match.over else "started", conflict)
    chart = chart_of(access)
    if access.seat is None and not chart.free and not room.kept:
        has_computers = any(place.level for place in chart.places)
        return _no_way_in(request, room, "computers" if has_computers else "full", conflict)
    if access.is_host and room.language != request.LANGUAGE_CODE:
        room.language = request.LANGUAGE_CODE
        room.save(update_fields=["language"])
    return _lobby(request, access, chart, form, 400 if form else conflict)


def _leads_to_table(request: HttpRequest, room: Room, match: Match) -> bool:
    """Next Sunday, a kept room's link must not drop its visitor into last week's match."""
    if not room.kept or request.method == "POST":
        return True
    is_warm = timezone.now() - match.played_at < MATCH_GOES_COLD or match.seats.playing().exists()
    return is_warm and "stay" not in request.GET


def _lobby(
    request: HttpRequest, access: Access, chart: Chart, form: NameForm | None, status: int
) -> HttpResponse:
    room, known = access.room, access.member or access.seat
    name = known.name if known else last_name(request)
    link = invitation_link(request, room, request.LANGUAGE_CODE)
    game = wording.title(room.settings.rules)
    context = {
        **preview_of(request, room),
        "access": access,
        "name": name,
        "chart": chart,
        "form": form or NameForm(initial={"name": name}),
        "link": link,
        "invitation": _("Come and play %(game)s with me! No account needed.") % {"game": game},
        "settings_form": RoomSettingsForm(room.settings),
        "page_key": page_key(access),
        "qr_code": segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3),
        "standings": standings_of(room, this_month(), most_pairs=0) if access.member else None,
    }
    return render(request, "lobby/room.html", context, status=status)


def _no_way_in(request: HttpRequest, room: Room, problem: str, status: int) -> HttpResponse:
    context = {
        **preview_of(request, room),
        "problem": problem,
        "match": match_in_play(room),
        "name": last_name(request),
    }
    return render(request, "lobby/no_room.html", context, status=status)
