"""Who a request comes from, as far as that is known without the database."""

import ipaddress

from django.conf import settings
from django.http import HttpRequest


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


def browser_of(request: HttpRequest) -> str | None:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME)


def browser_key(request: HttpRequest) -> int:
    """A key for the browser or, if it has no session yet, its address. A cookie may be long."""
    browser = browser_of(request)
    return hash((bool(browser), browser or client_address(request)))
