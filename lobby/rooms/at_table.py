"""The watcher's page, and what is posted to a room from its table."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.visitors import person_of, seat_of

from ..live.watching import watchers_context
from ..members.access import Access, access_from, give_pass
from ..members.changes import RoomError
from ..members.lookup import posted_in_place, with_room
from ..members.models import Room
from ..seating import latecomers, room_seats
from ..text_fields import NameForm, cleaned, last_name, named_person
from .keeping import as_host
from .pages import own_match
from .scene import Scene
from .spots import spot_in, table_shown


@require_safe
@with_room
def watch(request: HttpRequest, room: Room) -> HttpResponse:
    access, table = access_from(request, room), Scene(room).table(table_shown(request))
    if match := own_match(request, room):
        return redirect(match)
    playing = table.in_play
    if playing is None or not playing.may_watch or access.is_removed:
        return redirect(room)
    context = {
        **watchers_context(playing.match),
        "table_number": table.number,
        "access": access,
        "name": access.member.name if access.member and access.is_admitted else last_name(request),
    }
    response = render(request, "lobby/rooms/watch.html", context)
    give_pass(request, response, room)
    return response


@posted_in_place
def ask_for_seat(request: HttpRequest, access: Access) -> None:
    name = cleaned(NameForm(request.POST))["name"]
    latecomers.ask(access.room, named_person(request, name), spot_in(request, access.room))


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
    match = own_match(request, access.room)
    seat = seat_of(request, match.pk) if match else None
    if seat is None:
        raise RoomError(_("Only the players can answer that."))
    request_id = forms.IntegerField().clean(request.POST.get("request"))
    latecomers.answer(access.room, seat, request_id, agrees=request.POST.get("answer") == "yes")


@posted_in_place
def allow_watching(request: HttpRequest, access: Access) -> None:
    with as_host(request, access.room):
        access.room.watching = request.POST.get("watching") == "on"
