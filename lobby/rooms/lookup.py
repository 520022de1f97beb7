"""From a code to its room, with a limit on guessing."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from games.web.clients import client_address

from .. import limits
from ..models import Room
from .access import access_from
from .codes import read_code


def look_up(typed: str) -> Room | None:
    """The room of this code. The caller must pass it to `count_guess`, which limits guessing."""
    code = read_code(typed)
    return Room.objects.filter(code=code).first() if code else None


def count_guess(request: HttpRequest, room: Room | None, belongs: Callable[[], bool]) -> None:
    address = client_address(request)
    if room is None:
        limits.spend(limits.wrong_codes, address)
    # Past the limit a right code is refused too, or guessing would still work.
    elif not limits.wrong_codes.available(address) and not belongs():
        raise limits.LimitReachedError(limits.wrong_codes, address)


def with_room(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Turn a view of a room into a view of a code."""

    @wraps(view)
    @never_cache
    def view_of_code(request: HttpRequest, code: str, **route: str) -> HttpResponse:
        room = look_up(code)
        count_guess(request, room, lambda: bool(room and access_from(request, room).belongs))
        if room is None:
            context = {"problem": "wrong", "typed": read_code(code) or code[:100]}
            return render(request, "lobby/no_room.html", context, status=404)
        return view(request, room, **route)

    return view_of_code
