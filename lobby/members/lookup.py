"""From a request to its room, with a limit on guessing codes."""

from collections.abc import Callable
from functools import wraps

from django.core.exceptions import PermissionDenied, ValidationError
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.visitors import person_of
from games.web.clients import client_address
from games.web.limits import LimitReachedError, Throttle, spend

from .access import Access, access_from
from .changes import RoomClosedError, RoomError
from .codes import read_code
from .models import Room

wrong_codes = Throttle("wrong codes", 60, seconds=600)

code_typed = Signal()
"""Sent with what was `typed` for a code, if it is no room's. A listener may give a path for it."""


def look_up(request: HttpRequest, typed: str) -> Room | None:
    code, address = read_code(typed), client_address(request)
    room = Room.objects.filter(code=code).first() if code else None
    if room is None:
        spend(wrong_codes, address)
    # Past the limit a right code is refused too, or guessing would still work.
    elif not wrong_codes.available(address) and not access_from(request, room).belongs:
        raise LimitReachedError(wrong_codes.seconds_to_wait(address))
    return room


def elsewhere(request: HttpRequest, typed: str) -> str | None:
    """The path of whatever else has this code."""
    if not wrong_codes.available(client_address(request)):
        return None
    if "/t/" not in typed and Room.objects.filter(code=read_code(typed)).exists():
        return None
    return next((path for _, path in code_typed.send(Room, typed=typed) if path), None)


def room_with_id(key: object) -> Room | None:
    """Open pages name a room by its id, since a code can change."""
    is_id = str(key).isascii() and str(key).isdigit() and len(str(key)) < 19
    return Room.objects.filter(pk=str(key)).first() if is_id else None


def with_room(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Turn a view of a room into a view of a code."""

    @wraps(view)
    @never_cache
    def view_of_code(request: HttpRequest, code: str, **route: str) -> HttpResponse:
        room = look_up(request, code)
        if room is None:
            context = {"problem": "wrong", "typed": read_code(code) or code[:100]}
            return render(request, "lobby/rooms/no_room.html", context, status=404)
        return view(request, room, **route)

    return view_of_code


def for_members(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A page of a kept room. The view is also given the visitor's member."""

    @require_safe
    @with_room
    @wraps(view)
    def checked(request: HttpRequest, room: Room, **route: str) -> HttpResponse:
        access = access_from(request, room)
        if not access.is_in_kept_room:
            raise PermissionDenied(_("Only the room’s members can see this."))
        return view(request, room, access.member, **route)

    return checked


def posted_in_place(
    act: Callable[[HttpRequest, Access], HttpResponse | None],
) -> Callable[..., HttpResponse]:
    """For a script's post to a room. It answers 204, or a refusal with a `message` to show."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, room_id: int) -> HttpResponse:
        room, before = room_with_id(room_id), person_of(request)
        try:
            if not room or not (access := access_from(request, room)).may_enter:
                raise RoomClosedError
            response = act(request, access) or HttpResponse(status=204)
        except RoomClosedError:
            response = refusal(403, _("You are no longer in this room."))
        except PermissionDenied as error:
            response = refusal(403, str(error))
        except RoomError as error:
            response = refusal(409, str(error))
        except ValidationError as error:
            response = refusal(400, error.messages[0])
        if person_of(request) != before:
            response["X-New-Person"] = "1"
        return response

    return view


def refusal(status: int, message: str) -> HttpResponse:
    return JsonResponse({"message": message}, status=status)
