"""A room's pages. Fetching one never takes a seat: link previews fetch them too."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games import wording
from games.models import Match, StandIn
from games.templatetags.variants import in_one_line
from games.views.seat_link import SEAT_LINK
from games.visitors import enrolled_person, person_of, seats_of

from .. import limits
from ..forms import RoomForm, RoomSettingsForm
from ..members import changes
from ..members.access import access_from, give_pass
from ..members.codes import codes_in, read_code
from ..members.invitation import invitation_link, preview_of, qr_code
from ..members.lookup import elsewhere, with_room
from ..members.models import Room, Status
from ..seating import room_seats, rotation
from ..standings.periods import open_periods
from ..standings.sums import standings_of
from ..text_fields import NameForm, last_name, named_person
from .chart import Chart
from .returning import MEMBER_LINK
from .scene import Scene

VISIT_NOTED_EVERY = timedelta(hours=12)
MATCH_GOES_COLD = timedelta(minutes=15)


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest) -> HttpResponse:
    form = RoomForm(request, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        status = 400 if form.errors else 200
        return render(request, "lobby/rooms/new_room.html", {"form": form}, status=status)
    limits.count_start(request)
    form.remember()
    host = named_person(request, form.cleaned_data["name"])
    return redirect(room_seats.open_room(host, form.settings))


@require_safe
def find_room(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "").strip()
    if link := SEAT_LINK.search(typed):
        return redirect(reverse("games:move_seat", args=[link["match_id"]], fragment=link["token"]))
    if link := MEMBER_LINK.search(typed):
        return redirect(reverse("lobby:member", fragment=link[1]))
    if len(codes := codes_in(typed)) > 1:
        context = {"problem": "several", "codes": codes, "typed": typed}
        return render(request, "lobby/rooms/no_room.html", context, status=400)
    if path := elsewhere(request, typed):
        return redirect(path)
    return to_room(request, typed) if typed else render(request, "lobby/rooms/no_room.html")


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
    if not room.expired and (room.kept or access_from(request, room).belongs):
        _note_visit(request, room)
    response = show_room(request, room)
    give_pass(request, response, room)
    return response


def _note_visit(request: HttpRequest, room: Room) -> None:
    """Put off the expiry of the room, and of the visitor's cookie."""
    a_while_ago = timezone.now() - VISIT_NOTED_EVERY
    if room.active_at < a_while_ago:
        Room.objects.filter(pk=room.pk).update(active_at=timezone.now())
    if (person := person_of(request)) and person.active_at < a_while_ago:
        enrolled_person(request)
    # Or last week's seat would be theirs again as soon as this page connects.
    plan = Scene(room)
    if plan.seats != plan.stored_seats:
        with changes.locked(room):
            rotation.free_seats(room)


def show_room(request: HttpRequest, room: Room, form: NameForm | None = None) -> HttpResponse:
    """The room, the table that it became, or why there is no way in."""
    # With no way in, a post gets an error status, and a GET the same page with 200.
    conflict, forbidden = (409, 403) if request.method == "POST" else (200, 200)
    if (match := own_match(request, room)) and _leads_to_table(request, room, match):
        return redirect(match)
    chart = chart_for(request, room)
    if room.expired:
        return _no_way_in(request, chart, "closed" if room.closed else "expired", 410)
    if chart.member and chart.member.status == Status.REMOVED:
        return _no_way_in(request, chart, "removed", forbidden)
    if room.has_started:
        return _no_way_in(request, chart, "started" if chart.first.match else "finished", conflict)
    if not chart.you and not chart.has_free_seat and not room.kept:
        has_computers = any(place.level for place in chart.first.places)
        return _no_way_in(request, chart, "computers" if has_computers else "full", conflict)
    if chart.is_host and room.language != request.LANGUAGE_CODE:
        room.language = request.LANGUAGE_CODE
        room.save(update_fields=["language"])
    return _lobby(request, chart, form, 400 if form else conflict)


def own_match(request: HttpRequest, room: Room) -> Match | None:
    """The one at whose table this browser sits, unless they have left it for another table."""
    current = room.matches.filter(current=True).values("match")
    seats = seats_of(request).filter(match__in=current).select_related("match")
    seat = seats.order_by("-match__created_at").first() if room.dealt else None
    is_left = seat and seat.stand_in == StandIn.LEFT and room.tables > 1
    return seat.match if seat and not is_left else None


def chart_for(request: HttpRequest, room: Room) -> Chart:
    person = person_of(request)
    return Chart(Scene(room), person.pk if person else None)


def _leads_to_table(request: HttpRequest, room: Room, match: Match) -> bool:
    """Next Sunday, a kept room's link must not drop its visitor into last week's match."""
    if not room.kept or request.method == "POST":
        return True
    is_warm = timezone.now() - match.played_at < MATCH_GOES_COLD or match.seats.playing().exists()
    return is_warm and "stay" not in request.GET


def _lobby(request: HttpRequest, chart: Chart, form: NameForm | None, status: int) -> HttpResponse:
    room, is_member = chart.room, chart.room.kept and chart.is_admitted
    name = chart.member.name if chart.member and chart.is_admitted else last_name(request)
    link = invitation_link(request, room, request.LANGUAGE_CODE)
    game = wording.title(room.settings.rules)
    invitation = _("Come and play %(game)s with me! No account needed.") % {"game": game}
    context = {
        **preview_of(request, room),
        "name": name,
        "chart": chart,
        "form": form or NameForm(initial={"name": name}),
        "link": link,
        "invitation": f"{invitation} ({in_one_line(room.settings)})",
        "settings_form": RoomSettingsForm(room.settings),
        "qr_code": qr_code(link),
    }
    if is_member:
        period = open_periods(list(room.seasons.all()))[0]
        context |= {"period": period, "standings": standings_of(chart.scene, period.span)}
    return render(request, "lobby/rooms/room.html", context, status=status)


def _no_way_in(request: HttpRequest, chart: Chart, problem: str, status: int) -> HttpResponse:
    context = {
        **preview_of(request, chart.room),
        "problem": problem,
        "match": chart.first.match,
        "name": last_name(request),
    }
    return render(request, "lobby/rooms/no_room.html", context, status=status)
