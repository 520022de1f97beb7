"""How much one visitor may start. A whole town can share an address, so those limits are wide."""

import ipaddress
import math

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.visitors import visitor_of
from games.web.limits import Throttle

_starts_by_player = Throttle("starts by player", 120, seconds=3600)
_starts_by_address = Throttle("starts by address", 1200, seconds=3600)
wrong_codes = Throttle("wrong codes", 60, seconds=600)


def client_address(request: HttpRequest) -> str:
    """Who is asking: an IPv4 address, or the /64 that one IPv6 household gets."""
    text = request.META.get("REMOTE_ADDR", "")
    if settings.BEHIND_PROXY:
        # Only the last entry is our proxy's word; the visitor can write the others.
        text = request.headers.get("X-Forwarded-For", text).rpartition(",")[2].strip()
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return "0.0.0.0"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False)[0])
    return str(address)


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
