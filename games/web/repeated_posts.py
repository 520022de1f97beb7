"""Every form is safe to send twice.

`{% ticket %}` puts a random value in a form. The first post with it runs, and its answer is kept,
cookies included. The same post from the same browser waits for that answer, and is given it too.
A post with no ticket just runs.
"""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from http.cookies import Morsel, SimpleCookie
from typing import Any, TypedDict

from django.conf import settings
from django.db import Error, IntegrityError, connection, transaction
from django.db.models import Q
from django.http import HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from .models import LONGEST_POST, Receipt
from .outages import OutagePage, outage_page

FIELD = "ticket"
PAUSE_SECONDS = 0.05


class Answer(TypedDict):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    text: str


class RepeatedPostMiddleware(MiddlewareMixin):
    """It stands outside the session and CSRF middleware, whose cookies are part of an answer."""

    def process_request(self, request: Any) -> HttpResponse | None:
        request.receipt = request.lost_session = None
        if request.method == "POST" and request.POST.get(FIELD):
            try:
                if earlier_answer := _wait_for_turn(request):
                    return earlier_answer
                _restore_lost_session(request)
            except Error as error:
                return outage_page(error)
        elif request.method == "GET":
            # The pages about the game need no database.
            with suppress(Error):
                _restore_lost_session(request)
        return None

    def process_response(self, request: Any, response: HttpResponse) -> HttpResponse:
        if request.lost_session:
            response.cookies.setdefault(settings.SESSION_COOKIE_NAME, request.lost_session)
        if request.receipt:
            # The post has done its work, so its answer must go out even if it cannot be kept.
            with suppress(Error):
                _keep(request, response)
        return response


def _wait_for_turn(request: Any) -> HttpResponse | None:
    """The answer that this post has had. Otherwise it gets a receipt, and may run."""
    fields = sorted(each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken")
    post, browser = _digest(request.get_full_path(), fields), _browser(request.COOKIES)
    same_post = Receipt.objects.filter(Q(browser=browser) | Q(browser_after=browser), post=post)
    give_up_at = time.monotonic() + LONGEST_POST.total_seconds() + 1
    while time.monotonic() < give_up_at:
        if answer := same_post.answered().values_list("answer", flat=True).first():
            return _response(answer)
        if not Receipt.objects.filter(browser=browser).under_way().exists():
            with suppress(IntegrityError), transaction.atomic():
                Receipt.objects.spent().delete()
                request.receipt = Receipt.objects.create(post=post, browser=browser)
                return None
        connection.close()  # not held while it waits
        time.sleep(PAUSE_SECONDS)
    return outage_page()


def _keep(request: Any, response: HttpResponse) -> None:
    """A refusal's cause may pass, so that post may run again. One whose commit went unanswered may
    have done its work, so it may not."""
    receipt = Receipt.objects.filter(pk=request.receipt.pk)
    may_be_stored = isinstance(response, OutagePage) and response.went_unanswered
    if response.status_code >= 400 and not may_be_stored:
        receipt.delete()
        return
    answer = Answer(
        status=response.status_code,
        headers=dict(response.headers),
        cookies=[cookie.OutputString() for cookie in response.cookies.values()],
        text=response.text,
    )
    cookies = request.COOKIES | {name: cookie.value for name, cookie in response.cookies.items()}
    receipt.update(answer=answer, browser_after=_browser(cookies))


def _restore_lost_session(request: Any) -> None:
    """A first visitor whose answer never came is still the guest that it made."""
    csrf_secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    if not csrf_secret or request.COOKIES.get(settings.SESSION_COOKIE_NAME):
        return
    receipts = Receipt.objects.filter(browser=_browser(request.COOKIES)).answered()
    for answer in receipts.order_by("-pk").values_list("answer", flat=True)[:5]:
        cookies = _cookies(answer)
        session = cookies.get(settings.SESSION_COOKIE_NAME)
        csrf = cookies.get(settings.CSRF_COOKIE_NAME, Morsel())
        # Logging in changes the CSRF secret. Only the post with the password gets that session.
        if session and session.value and csrf.value in (None, csrf_secret):
            request.COOKIES[settings.SESSION_COOKIE_NAME] = session.value
            request.lost_session = session
            return


def _response(answer: Answer) -> HttpResponse:
    response = HttpResponse(answer["text"], status=answer["status"], headers=answer["headers"])
    response.cookies = _cookies(answer)
    return response


def _cookies(answer: Any) -> SimpleCookie:
    return SimpleCookie("; ".join(answer["cookies"]))


def _browser(cookies: Mapping[str, str]) -> str:
    """Another site can make a browser post, but cannot know these, so it cannot plant an answer."""
    names = settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME
    return _digest(*(cookies.get(name, "") for name in names))


def _digest(*parts: object) -> str:
    return salted_hmac("repeated post", json.dumps(parts), algorithm="sha256").hexdigest()
