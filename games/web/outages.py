"""A page's answer while the database is down, full or read-only."""

from django.db import Error, InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from .database import recover_from


class DatabaseOutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return outage_page(error) if isinstance(error, Error) else None


def outage_page(error: Error | None = None) -> HttpResponse:
    if error:
        recover_from(error)
    passes = not error or isinstance(error, InterfaceError | InternalError | OperationalError)
    page = render_to_string("500.html")
    return HttpResponse(page, status=503 if passes else 500, headers={"Retry-After": "5"})
