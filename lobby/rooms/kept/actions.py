"""What people post to a kept room."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.visitors import visitor_of

from ...models import Room
from ...typed import NameForm, TitleForm
from ..access import access_from
from ..actions import room_action
from ..pages import named_player, show_room
from . import changes
from .returning import bring_seat


@room_action
def keep(request: HttpRequest, room: Room) -> HttpResponse:
    if not access_from(request, room).is_host:
        raise PermissionDenied(_("Only the host can do that."))
    form = TitleForm(request.POST)
    if not form.is_valid():
        return render(request, "lobby/kept/keep.html", {"room": room, "form": form}, status=400)
    was_kept = room.kept
    changes.keep(room, visitor_of(request), form.cleaned_data["title"])
    if not was_kept:
        messages.success(request, _("This room is yours for good. Pin its link in your group."))
    return redirect(room)


@room_action
def queue_up(request: HttpRequest, room: Room) -> HttpResponse | None:
    form = NameForm(request.POST)
    if not form.is_valid():
        return show_room(request, room, form)
    changes.queue_up(room, named_player(request, form.cleaned_data["name"]))
    return None


@room_action
def leave_queue(request: HttpRequest, room: Room) -> None:
    changes.leave_queue(room, visitor_of(request))


@room_action
def knock(request: HttpRequest, room: Room) -> HttpResponse | None:
    form = NameForm(request.POST)
    if not form.is_valid():
        return show_room(request, room, form)
    changes.knock(room, named_player(request, form.cleaned_data["name"]))
    return None


@room_action
def answer_knock(request: HttpRequest, room: Room) -> None:
    knock_id = forms.IntegerField().clean(request.GET.get("knock"))
    answer = request.POST.get("answer", "")
    if returned := changes.answer_knock(room, visitor_of(request), knock_id, answer):
        bring_seat(*returned)


@room_action
def set_aside(request: HttpRequest, room: Room) -> None:
    changes.set_aside(room, visitor_of(request), request.POST.get("match", ""))


@room_action
def remove_member(request: HttpRequest, room: Room) -> HttpResponse:
    changes.remove_member(room, visitor_of(request), request.POST.get("member", ""))
    return redirect("lobby:members", room.code)


@room_action
def stop_being_member(request: HttpRequest, room: Room) -> HttpResponse:
    changes.stop_being_member(room, visitor_of(request))
    messages.success(request, _("You are no longer a member of that room."))
    return redirect(settings.HOME_ROUTE)


@room_action
def hand_over(request: HttpRequest, room: Room) -> HttpResponse:
    changes.hand_over(room, visitor_of(request), request.POST.get("member", ""))
    return redirect("lobby:members", room.code)


@room_action
def change_code(request: HttpRequest, room: Room) -> HttpResponse:
    changes.change_code(room, visitor_of(request))
    messages.success(request, _("The old link no longer works. Send the new one to your group."))
    return redirect(room)


@room_action
def close(request: HttpRequest, room: Room) -> HttpResponse:
    changes.close(room, visitor_of(request))
    messages.success(request, _("The room has been closed."))
    return redirect(settings.HOME_ROUTE)
