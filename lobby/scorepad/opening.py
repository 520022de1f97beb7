"""The ways to a new pad: from its own page, from a room, and after a match."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.visitors import enrolled_person, person_of

from .. import limits
from ..members import changes as rooms
from ..members.access import access_from
from ..members.forms import NewMemberForm
from ..members.lookup import with_room
from ..members.models import Member, Room, Status
from ..members.roster import Roster
from ..real_cards import changes
from ..real_cards.changes import PadError
from ..real_cards.models import Pad
from .forms import SEATS, NewPadForm, RoomPadForm
from .pages import show, with_pad
from .sheet import with_seats

PADS_LISTED = 20


def start_context(request: HttpRequest) -> dict[str, Any]:
    """Of the content page that opens one. Reading it stores nothing."""
    form = NewPadForm(request, request.POST if request.method == "POST" else None)
    pads = with_seats().of(person_of(request))
    return {"form": form, "pads": pads[:PADS_LISTED], "unfinished": pads.to_continue()[:1]}


def start(request: HttpRequest) -> HttpResponse | None:
    """None if the form has a fault."""
    form = NewPadForm(request, request.POST)
    if not form.is_valid():
        return None
    limits.count_start(request)
    form.remember()
    return redirect(changes.open_pad(enrolled_person(request), form.settings, form.names))


@require_http_methods(["GET", "HEAD", "POST"])
@with_room
def start_in_room(request: HttpRequest, room: Room) -> HttpResponse:
    """Its form can also add a member, and keeps its choices meanwhile."""
    member = _member_of(request, room)
    data = request.POST.copy() if request.method == "POST" else None
    newcomer = NewMemberForm(request.POST if data and data.pop("add", None) else None)
    if data and (added := _add(room, newcomer)):
        for seat in [each for each in (*SEATS[::2], *SEATS[1::2]) if not data.get(each)][:1]:
            data[seat] = str(added.pk)
        newcomer = NewMemberForm()
    members = Roster(room).with_status(Status.ADMITTED)
    if data and "add" in request.POST:
        choices = RoomPadForm(room, members, data, {}).valid_choices()
        form = RoomPadForm(room, members, None, choices)
    else:
        form = RoomPadForm(room, members, data, {"us_1": member.pk})
    if form.is_valid():
        limits.count_start(request)
        seated = form.cleaned_data["seated"]
        return redirect(changes.open_pad(enrolled_person(request), form.settings, members=seated))
    context = {"room": room, "form": form, "newcomer": newcomer}
    status = 400 if form.errors or newcomer.errors else 200
    return render(request, "lobby/scorepad/in_room.html", context, status=status)


@require_POST
@with_pad
def rematch(request: HttpRequest, pad: Pad) -> HttpResponse:
    """The same people and game, and the deal passes on. In a room, any member can begin it."""
    if pad.rematch:
        return redirect(pad.rematch)
    try:
        with changes.locked(pad):
            pad.rematch = pad.rematch or _next_after(request, pad)
    except PadError as error:
        return show(request, pad, error.status, str(error))
    return redirect(pad.rematch)


def _next_after(request: HttpRequest, pad: Pad) -> Pad:
    members = [seat.member for seat in pad.seats.all()]
    if pad.room and members:
        _member_of(request, pad.room)
    else:
        changes.check_writer(person_of(request), pad)
    if pad.in_tournament or not pad.over:
        raise PadError(_("This match is not over."))
    if not all(member.is_admitted for member in members):
        raise PadError(_("That person is no longer a member."))
    limits.count_start(request)
    dealer = (pad.first_dealer + len(pad.hands)) % len(pad.dealers)
    writer = enrolled_person(request)
    return changes.open_pad(writer, pad.settings, pad.names, members, first_dealer=dealer)


def _member_of(request: HttpRequest, room: Room) -> Member:
    access = access_from(request, room)
    if not (access.member and access.is_in_kept_room):
        raise PermissionDenied(_("Only a member can do that."))
    return access.member


def _add(room: Room, form: NewMemberForm) -> Member | None:
    if not form.is_valid():
        return None
    with rooms.locked(room):
        return form.add_to(room)
