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

from games.models import Level
from games.visitors import visitor_of

from ..forms import RoomSettingsForm
from ..models import Room
from ..typed import NameForm
from . import seating
from .access import access_from
from .chart import chart_of
from .kept.members import member_for
from .kept.returning import bring_seat
from .locks import RoomClosedError, RoomError
from .lookup import with_room
from .news import tell_room
from .pages import named_player, show_room


def room_action(
    act: Callable[[HttpRequest, Room], HttpResponse | None],
) -> Callable[..., HttpResponse]:
    """Run the action and tell the room. Unless it answers for itself, show the room again."""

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
        else:
            tell_room(room)
        return response or _room_again(request, room, problem, htmx)

    return require_POST(with_room(view))


@room_action
def join(request: HttpRequest, room: Room) -> HttpResponse | None:
    form = NameForm(request.POST)
    if not form.is_valid():
        return show_room(request, room, form)
    wanted = _seat_number(request, room) if "seat" in request.POST else None
    player = named_player(request, form.cleaned_data["name"])
    if room.kept and (member := member_for(room, player)):
        bring_seat(member, player)
    seating.join(room, player, wanted)
    return None


@room_action
def sit(request: HttpRequest, room: Room) -> None:
    seating.sit(room, visitor_of(request), _seat_number(request, room))


@room_action
def seat_computer(request: HttpRequest, room: Room) -> None:
    level = forms.ChoiceField(choices=Level.choices).clean(request.POST.get("level"))
    seating.seat_computer(room, visitor_of(request), _seat_number(request, room), level)


@room_action
def draw_partners(request: HttpRequest, room: Room) -> None:
    seating.draw_partners(room, visitor_of(request))


@room_action
def remove(request: HttpRequest, room: Room) -> None:
    seat_id = forms.IntegerField().clean(request.POST.get("occupant"))
    seating.remove(room, visitor_of(request), seat_id)


@room_action
def readmit(request: HttpRequest, room: Room) -> HttpResponse | None:
    player_id = forms.IntegerField().clean(request.POST.get("player"))
    seating.readmit(room, visitor_of(request), player_id)
    return redirect("lobby:members", room.code) if room.kept else None


@room_action
def leave(request: HttpRequest, room: Room) -> HttpResponse:
    seating.leave(room, visitor_of(request))
    return redirect(room if room.kept else settings.HOME_ROUTE)


@room_action
def deal(request: HttpRequest, room: Room) -> HttpResponse:
    seating.deal(room, visitor_of(request))
    return redirect(room.match if room.match and access_from(request, room).is_playing else room)


@room_action
def change_settings(request: HttpRequest, room: Room) -> HttpResponse | None:
    form = RoomSettingsForm(room.settings, request.POST)
    if not form.is_valid():
        return render(request, "lobby/room_settings.html", {"form": form, "room": room}, status=400)
    seating.change_settings(room, visitor_of(request), form.settings)
    return None


def _seat_number(request: HttpRequest, room: Room) -> int:
    text = request.POST.get("seat", request.GET.get("seat"))
    return int(forms.IntegerField(min_value=0, max_value=room.size - 1).clean(text))


def _room_again(request: HttpRequest, room: Room, problem: str, htmx: bool) -> HttpResponse:
    if htmx:
        chart = chart_of(access_from(request, room))
        return render(request, "lobby/room_update.html", {"chart": chart, "problem": problem})
    if problem:
        messages.error(request, problem)
    return redirect(room)
