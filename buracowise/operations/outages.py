"""A page's answer while the database is down, full or read-only."""

from django.db import Error, InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from games.web.database import recover_from


class DatabaseOutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Error):
            return None
        is_outage = isinstance(error, InterfaceError | InternalError | OperationalError)
        recover_from(error)
        page = render_to_string("500.html")
        return HttpResponse(page, status=503 if is_outage else 500, headers={"Retry-After": "5"})
