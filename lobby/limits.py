"""How much one visitor may start. A whole town can share an address, so those limits are wide."""

import ipaddress

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.visitors import visitor_of
from games.web.limits import Throttle

_starts_by_player = Throttle(120, seconds=3600)
_starts_by_address = Throttle(1200, seconds=3600)
wrong_codes = Throttle(60, seconds=600)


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


def may_start(request: HttpRequest) -> bool:
    """Count one new match or room against the visitor, if they have any left."""
    player_id = visitor_of(request).player_id
    if player_id is not None and not _starts_by_player.spend(player_id):
        return False
    return _starts_by_address.spend(client_address(request))


def too_many(request: HttpRequest) -> HttpResponse:
    response = render(request, "lobby/too_many.html", status=429)
    response["Retry-After"] = "60"
    return response
