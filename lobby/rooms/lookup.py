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


class TooManyGuessesError(Exception):
    pass


def look_up(request: HttpRequest, typed: str) -> Room | None:
    code, address = read_code(typed), limits.client_address(request)
    room = Room.objects.filter(code=code).first() if code else None
    # Past the limit a right code is refused too, or guessing would still work.
    if not limits.wrong_codes.available(address):
        if room is None or seat_of(room, visitor_of(request)) is None:
            raise TooManyGuessesError
    elif room is None:
        limits.wrong_codes.spend(address)
    return room


def with_room(
    view: Callable[[HttpRequest, Room], HttpResponse],
) -> Callable[[HttpRequest, str], HttpResponse]:
    """Turn a view of a room into a view of a code."""

    @wraps(view)
    @never_cache
    def view_of_code(request: HttpRequest, code: str) -> HttpResponse:
        try:
            room = look_up(request, code)
        except TooManyGuessesError:
            return limits.too_many(request)
        if room is None:
            context = {"problem": "wrong", "typed": read_code(code) or code[:100]}
            return render(request, "lobby/no_room.html", context, status=404)
        return view(request, room)

    return view_of_code
