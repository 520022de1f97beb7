"""Links that are meant to be opened on another device."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def shareable_url(request: HttpRequest, path: str) -> str:
    """Someone hosting a game at home may browse `localhost`, which is no use to a phone."""
    if settings.SITE_URL:
        return f"{settings.SITE_URL}{path}"
    if settings.NETWORK_URL and split_domain_port(request.get_host())[0] in _THIS_MACHINE:
        return f"{settings.NETWORK_URL}{path}"
    return request.build_absolute_uri(path)
