"""A page's answer while the database is down, full or read-only."""

import psycopg
from django.db import Error, InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from .database import recover_from


class OutagePage(HttpResponse):
    went_unanswered = False
    """The database said neither yes nor no, so it may have stored what it was sent."""


class DatabaseOutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return outage_page(error) if isinstance(error, Error) else None


def outage_page(error: Error | None = None) -> OutagePage:
    if error:
        recover_from(error)
    passes = not error or isinstance(error, InterfaceError | InternalError | OperationalError)
    text = render_to_string("500.html")
    page = OutagePage(text, status=503 if passes else 500, headers={"Retry-After": "5"})
    cause = error and error.__cause__
    # Every refusal that comes from PostgreSQL itself has a code.
    page.went_unanswered = isinstance(cause, psycopg.OperationalError) and not cause.sqlstate
    return page
