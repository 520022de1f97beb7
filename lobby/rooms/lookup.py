"""From a code to its room, with a limit on guessing."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from games.visitors import visitor_of

from .. import limits
from ..models import Room
from .codes import read_code
from .seating import seat_of


def look_up(request: HttpRequest, typed: str) -> tuple[Room | None, bool]:
    """The room, and whether the visitor has a seat in it. Pass both to `count_guess`."""
    code = read_code(typed)
    room = Room.objects.filter(code=code).first() if code else None
    return room, room is not None and seat_of(room, visitor_of(request)) is not None


def count_guess(request: HttpRequest, room: Room | None, is_seated: bool) -> None:
    address = limits.client_address(request)
    if room is None:
        limits.spend(limits.wrong_codes, address)
    # Past the limit a right code is refused too, or guessing would still work.
    elif not is_seated and not limits.wrong_codes.available(address):
        raise limits.LimitReachedError(limits.wrong_codes, address)


def with_room(
    view: Callable[[HttpRequest, Room], HttpResponse],
) -> Callable[[HttpRequest, str], HttpResponse]:
    """Turn a view of a room into a view of a code."""

    @wraps(view)
    @never_cache
    def view_of_code(request: HttpRequest, code: str) -> HttpResponse:
        room, is_seated = look_up(request, code)
        count_guess(request, room, is_seated)
        if room is None:
            context = {"problem": "wrong", "typed": read_code(code) or code[:100]}
            return render(request, "lobby/no_room.html", context, status=404)
        return view(request, room)

    return view_of_code
