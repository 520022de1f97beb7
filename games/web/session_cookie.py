"""A guest is their session cookie, so one that this database does not know is never thrown away.

The site may be on the wrong database, or the wrong secret key, for a while. A read leaves such a
cookie alone. A post that needs a session gets a new one, and the old key goes into a second cookie,
from which it is taken back as soon as it is known again.
"""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.db import Error
from django.http import HttpResponse

from .outages import outage_page
from .sessions import SessionStore

SPARE_COOKIE = "earlier_sessions"
MOST_SPARES = 3


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: Any) -> None:
        super().process_request(request)
        # The pages about the game need no database.
        with suppress(Error):
            if _spares(request) and not request.session.keys():
                _take_back_a_spare(request)

    def process_response(self, request: Any, response: Any) -> Any:
        try:
            response = super().process_response(request, response)
        except Error as error:
            return outage_page(error)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is None:
            return response
        session: SessionStore = request.session
        if cookie.value and session.unknown_key:
            others = [key for key in _spares(request) if key != cookie.value]
            _keep_spares(response, [session.unknown_key, *others])
        elif not cookie.value and not session.ended:
            del response.cookies[settings.SESSION_COOKIE_NAME]
        elif not cookie.value and _spares(request):
            response.delete_cookie(SPARE_COOKIE, samesite="Lax")
        return response


def _spares(request: Any) -> list[str]:
    keys = request.COOKIES.get(SPARE_COOKIE, "").split(".")
    return [key for key in keys if key][:MOST_SPARES]


def _take_back_a_spare(request: Any) -> None:
    for session in map(SessionStore, _spares(request)):
        if session.keys():
            session.unknown_key, session.modified = request.session.unknown_key, True
            request.session = session
            return


def _keep_spares(response: HttpResponse, keys: list[str]) -> None:
    response.set_cookie(
        SPARE_COOKIE,
        ".".join(keys[:MOST_SPARES]),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
