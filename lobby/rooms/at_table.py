"""The watcher's page, and what is posted to a room from its table."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.visitors import person_of, seat_of

from ..members.access import Access, access_from, give_pass
from ..members.changes import RoomError
from ..members.lookup import posted_in_place, with_room
from ..members.models import Room
from ..seating import latecomers, room_seats
from ..text_fields import NameForm, cleaned, last_name, named_person
from .chart import Scene
from .keeping import as_host


@require_safe
@with_room
def watch(request: HttpRequest, room: Room) -> HttpResponse:
    access, playing = access_from(request, room), Scene(room).in_play
    if room.match and seat_of(request, room.match.pk):
        return redirect(room.match)
    if playing is None or not playing.may_watch or access.is_removed:
        return redirect(room)
    team = _("Team %(number)s") if room.size == 4 else _("Side %(number)s")
    context = {
        "match": room.match,
        "access": access,
        "watching": True,
        "name": access.member.name if access.member and access.is_admitted else last_name(request),
        "us": team % {"number": 1},
        "them": team % {"number": 2},
    }
    response = render(request, "lobby/rooms/watch.html", context)
    give_pass(request, response, room)
    return response


@posted_in_place
def ask_for_seat(request: HttpRequest, access: Access) -> None:
    name = cleaned(NameForm(request.POST))["name"]
    number = forms.IntegerField(min_value=0, max_value=3).clean(request.POST.get("seat"))
    latecomers.ask(access.room, named_person(request, name), number)


@posted_in_place
def queue_up(request: HttpRequest, access: Access) -> None:
    """Join or leave the queue without leaving the match that is being watched."""
    if "leave" in request.POST:
        room_seats.leave_queue(access.room, person_of(request))
    else:
        name = cleaned(NameForm(request.POST))["name"]
        room_seats.queue_up(access.room, named_person(request, name))


@posted_in_place
def answer_request(request: HttpRequest, access: Access) -> None:
    seat = seat_of(request, access.room.match_id or "")
    if seat is None:
        raise RoomError(_("Only the players can answer that."))
    request_id = forms.IntegerField().clean(request.POST.get("request"))
    latecomers.answer(access.room, seat, request_id, agrees=request.POST.get("answer") == "yes")


@posted_in_place
def allow_watching(request: HttpRequest, access: Access) -> None:
    with as_host(request, access.room):
        access.room.watching = request.POST.get("watching") == "on"
