"""What people post to a room. Each works as a plain form, and through htmx without a reload."""

from collections.abc import Callable

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from games.levels import levels_in
from games.visitors import person_of

from ..forms import RoomSettingsForm
from ..members.changes import RoomClosedError, RoomError
from ..members.lookup import with_room
from ..members.models import Room
from ..seating import matches, room_seats, tables
from ..text_fields import NameForm, named_person
from .pages import own_match, show_room
from .spots import spot_in, table_in


def room_action(
    act: Callable[[HttpRequest, Room], HttpResponse | None],
) -> Callable[..., HttpResponse]:
    """Run the action. Unless it answers for itself, show the room again."""

    def view(request: HttpRequest, room: Room) -> HttpResponse:
        htmx, problem = bool(getattr(request, "htmx", False)), ""
        try:
            response = act(request, room)
        except RoomClosedError:
            if htmx:
                return HttpResponseClientRedirect(room.get_absolute_url())
            return show_room(request, room)
        except RoomError as error:
            response, problem = None, str(error)
        except forms.ValidationError:
            response, problem = None, _("That seat or level does not exist.")
        return response or _room_again(request, room, problem, htmx)

    return require_POST(with_room(view))


@room_action
def join(request: HttpRequest, room: Room) -> HttpResponse | None:
    form = NameForm(request.POST)
    if not form.is_valid():
        return show_room(request, room, form)
    wanted = spot_in(request, room).number if "seat" in request.POST else None
    table = None if request.GET.get("table") == "any" else table_in(request)
    person = named_person(request, form.cleaned_data["name"])
    matches.bring_seat(room, person)
    room_seats.join(room, person, table, wanted, rename="name" in request.POST)
    return None


@room_action
def sit(request: HttpRequest, room: Room) -> None:
    room_seats.sit(room, person_of(request), spot_in(request, room))


@room_action
def seat_computer(request: HttpRequest, room: Room) -> None:
    offered = [(level, level.label) for level in levels_in(room.settings.rules)]
    level = forms.ChoiceField(choices=offered).clean(request.POST.get("level"))
    room_seats.seat_computer(room, person_of(request), spot_in(request, room), level)


@room_action
def draw_partners(request: HttpRequest, room: Room) -> None:
    room_seats.draw_partners(room, person_of(request), table_in(request))


@room_action
def remove(request: HttpRequest, room: Room) -> None:
    seat_id = forms.IntegerField().clean(request.POST.get("occupant"))
    room_seats.remove(room, person_of(request), seat_id)


@room_action
def list_seats(request: HttpRequest, room: Room) -> None:
    room_seats.set_listed(room, person_of(request), request.POST.get("listed") != "no")


@room_action
def leave(request: HttpRequest, room: Room) -> HttpResponse:
    room_seats.leave(room, person_of(request))
    return redirect(room if room.kept else settings.HOME_ROUTE)


@room_action
def deal(request: HttpRequest, room: Room) -> HttpResponse:
    if request.GET.get("table") == "all":
        matches.deal_all(room, person_of(request))
    else:
        matches.deal(room, person_of(request), table_in(request))
    return redirect(own_match(request, room) or room)


@room_action
def set_tables(request: HttpRequest, room: Room) -> None:
    """The number wanted, so that a second tap adds no second table."""
    count = forms.IntegerField(min_value=1).clean(request.POST.get("tables"))
    tables.set_count(room, person_of(request), count)


@room_action
def draw_tables(request: HttpRequest, room: Room) -> None:
    tables.draw(room, person_of(request))


@room_action
def change_settings(request: HttpRequest, room: Room) -> HttpResponse | None:
    form = RoomSettingsForm(room.settings, request.POST)
    if not form.is_valid():
        return render(
            request, "lobby/rooms/room_settings.html", {"form": form, "room": room}, status=400
        )
    room_seats.change_settings(room, person_of(request), form.settings)
    return None


def _room_again(request: HttpRequest, room: Room, problem: str, htmx: bool) -> HttpResponse:
    if htmx:
        return render(request, "lobby/rooms/problem.html", {"problem": problem})
    if problem:
        messages.error(request, problem)
    return redirect(room)
