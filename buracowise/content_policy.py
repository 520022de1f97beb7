"""The Content-Security-Policy, with the addresses of the site's own sockets."""

from contextlib import suppress
from dataclasses import replace

from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase


class ContentPolicyMiddleware(CSPMiddleware):
    """Before Safari 15.4, `'self'` does not cover a site's own WebSockets."""

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if report_only:
            return parts
        return replace(parts, update={"connect-src": _sockets(request), **(parts.update or {})})


def _sockets(request: HttpRequest) -> list[str]:
    # A proxy may hide the public name, or that the visitor came over HTTPS.
    origins = {settings.SITE_URL.replace("http", "ws", 1)} if settings.SITE_URL else set()
    with suppress(DisallowedHost):
        host = request.get_host()  # only ever a name or an address, and a port
        origins |= {f"wss://{host}"} if request.is_secure() else {f"ws://{host}", f"wss://{host}"}
    # A policy has no way to write an IPv6 address.
    return sorted(origin for origin in origins if "[" not in origin)
