"""How much one visitor may start. A whole town can share an address, so those limits are wide."""

import math

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.visitors import visitor_of
from games.web.clients import client_address
from games.web.limits import Throttle

_starts_by_player = Throttle("starts by player", 120, seconds=3600)
_starts_by_address = Throttle("starts by address", 1200, seconds=3600)
wrong_codes = Throttle("wrong codes", 60, seconds=600)


class LimitReachedError(Exception):
    def __init__(self, throttle: Throttle, key: object) -> None:
        self.seconds = throttle.seconds_to_wait(key)


class LimitMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, LimitReachedError):
            return None
        context = {"minutes": math.ceil(error.seconds / 60) or 1}
        response = render(request, "lobby/too_many.html", context, status=429)
        response["Retry-After"] = str(error.seconds)
        return response


def spend(throttle: Throttle, key: object) -> None:
    if not throttle.spend(key):
        raise LimitReachedError(throttle, key)


def count_start(request: HttpRequest) -> None:
    """Count one new match or room against the visitor."""
    if player_id := visitor_of(request).player_id:
        spend(_starts_by_player, player_id)
    spend(_starts_by_address, client_address(request))
