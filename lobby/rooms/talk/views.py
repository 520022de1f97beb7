"""The watcher's page, and the talk's posts, which name the room by id since a code can change."""

from collections.abc import Callable
from functools import wraps

from asgiref.sync import async_to_sync
from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.live.hub import announce
from games.visitors import visitor_of
from games.web.clients import client_address
from games.web.limits import Throttle

from ...models import MESSAGE_LIFETIME, Room
from ...typed import MessageForm, NameForm, last_name
from ..access import Access, access_from, give_pass
from ..chart import match_in_play
from ..kept import changes
from ..locks import RoomClosedError, RoomError, locked
from ..lookup import with_room
from ..news import tell_room
from ..pages import named_player
from . import latecomers

_messages_by_player = Throttle("messages by player", 10, seconds=20)
_messages_by_address = Throttle("messages by address", 200, seconds=60)


@require_safe
@never_cache
@with_room
def watch(request: HttpRequest, room: Room) -> HttpResponse:
    access, playing = access_from(request, room), match_in_play(room)
    if access.is_playing and room.match:
        return redirect(room.match)
    if playing is None or not playing.may_watch or access.is_removed:
        return redirect(room)
    team = _("Team %(number)s") if room.size == 4 else _("Side %(number)s")
    context = {
        "match": room.match,
        "access": access,
        "watching": True,
        "name": access.member.name if access.member else last_name(request),
        "us": team % {"number": 1},
        "them": team % {"number": 2},
    }
    response = render(request, "lobby/talk/watch.html", context)
    give_pass(request, response, room)
    return response


def talk_action(
    act: Callable[[HttpRequest, Access], HttpResponse | None],
) -> Callable[..., HttpResponse]:
    """Answers 204, or a refusal with a `message` for the visitor."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, room_id: int) -> HttpResponse:
        room = Room.objects.filter(pk=room_id).first()
        access = room and access_from(request, room)
        if not access or not access.may_enter:
            return _refusal(403, _("You are no longer in this room."))
        try:
            response = act(request, access) or HttpResponse(status=204)
        except RoomClosedError:
            response = _refusal(403, _("You are no longer in this room."))
        except RoomError as error:
            response = _refusal(409, str(error))
        except forms.ValidationError as error:
            response = _refusal(400, error.messages[0])
        if response.status_code == 204:
            tell_room(access.room)
        if visitor_of(request) != access.visitor:
            response["X-New-Player"] = "1"
        return response

    return view


@talk_action
def say(request: HttpRequest, access: Access) -> HttpResponse | None:
    typed, room = _cleaned(MessageForm(request.POST)), access.room
    too_fast = _refusal(429, _("That was too fast. Wait a moment and try again."))
    if not _messages_by_address.spend(client_address(request)):
        return too_fast
    player = named_player(request, typed["name"])
    if not _messages_by_player.spend(player.pk):
        return too_fast
    with locked(room):
        room.messages.filter(sent_at__lt=timezone.now() - MESSAGE_LIFETIME).delete()
        name = access.member.name if access.member else player.name
        room.messages.create(player=player, name=name or player.name, text=typed["text"])
    return None


@talk_action
def ask_for_seat(request: HttpRequest, access: Access) -> None:
    name = _cleaned(NameForm(request.POST))["name"]
    number = forms.IntegerField(min_value=0, max_value=3).clean(request.POST.get("seat"))
    latecomers.ask(access.room, named_player(request, name), number)


@talk_action
def queue_up(request: HttpRequest, access: Access) -> None:
    """Join or leave the queue without leaving the match that is being watched."""
    if "leave" in request.POST:
        changes.leave_queue(access.room, access.visitor)
    else:
        name = _cleaned(NameForm(request.POST))["name"]
        changes.queue_up(access.room, named_player(request, name))


@talk_action
def answer_request(request: HttpRequest, access: Access) -> None:
    match_id = access.room.match_id
    seat = access.visitor.seat_in(match_id) if match_id else None
    if seat is None:
        raise RoomError(_("Only the players can answer that."))
    request_id = forms.IntegerField().clean(request.POST.get("request"))
    latecomers.answer(seat, request_id, agrees=request.POST.get("answer") == "yes")
    if table := latecomers.grant(seat.match_id):
        async_to_sync(announce)(table)


@talk_action
def allow_watching(request: HttpRequest, access: Access) -> HttpResponse | None:
    if not access.is_host:
        return _refusal(403, _("Only the host can do that."))
    with locked(access.room):
        access.room.watching = request.POST.get("watching") == "on"
        access.room.access_version += 1
    return None


def _cleaned(form: forms.Form) -> dict[str, str]:
    for errors in form.errors.values():
        raise forms.ValidationError(str(errors[0]))
    return form.cleaned_data


def _refusal(status: int, message: str) -> HttpResponse:
    return JsonResponse({"message": message}, status=status)
