"""Calls wait in memory for threads of their own, so no move or page waits for a push service.

A call is soon out of date, so one that fails or meets a restart is not sent again.
"""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import BoundedSemaphore
from typing import Any, NamedTuple

import requests
from django.db import Error, transaction
from django.templatetags.static import static
from django.utils import translation
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.web.database import recover_from, release_connection

from . import services
from .models import Subscription

logger = logging.getLogger(__name__)

MOST_WAITING = 2000

_threads = ThreadPoolExecutor(max_workers=8, thread_name_prefix="push")
_places = BoundedSemaphore(MOST_WAITING)


class Call(NamedTuple):
    """Its words may be lazy: they are put into each browser's language."""

    title: Any
    body: Any
    path: str
    """Where a tap leads. A call takes the place of an earlier one to the same path."""
    lasts_seconds: int = 600


def table_is_ready(path: str, where: str) -> Call:
    return Call(_("Your table is ready"), where or _("The table is waiting for you."), path)


def your_turn(path: str) -> Call:
    return Call(_("Your turn"), _("The table is waiting for you."), path, lasts_seconds=120)


def room_is_gathering(path: str, title: str, name: str) -> Call:
    body = format_lazy(_("{name} is there and wants to play."), name=name or _("Someone"))
    return Call(title, body, path, lasts_seconds=1800)


def call(person_ids: Iterable[int], what: Call) -> None:
    """Once this transaction has been committed."""
    transaction.on_commit(partial(call_now, list(person_ids), what))


def call_now(person_ids: list[int], what: Call) -> None:
    """It does not wait, so the event loop may call it."""
    if person_ids:
        _later(partial(_find_browsers, person_ids, what))


def _find_browsers(person_ids: list[int], what: Call) -> None:
    for subscription in Subscription.objects.filter(person__in=person_ids):
        _later(partial(_send, subscription, what))


def _send(to: Subscription, what: Call) -> None:
    with translation.override(to.language):
        message = {"title": str(what.title), "body": str(what.body), "path": what.path}
    message["icon"] = static("site/icon-192.png")
    status = services.deliver(to, message, what.lasts_seconds)
    if status in (404, 410):
        Subscription.objects.filter(pk=to.pk).delete()
    elif status >= 300:
        logger.warning("A push service refused a call, with %d.", status)


def _later(work: Callable[[], None]) -> None:
    if _places.acquire(blocking=False):
        _threads.submit(_attempt, work)
    else:
        logger.warning("A call was dropped: %d are waiting already.", MOST_WAITING)


def _attempt(work: Callable[[], None]) -> None:
    try:
        work()
    except requests.RequestException as error:
        # Only its kind: its words quote the endpoint, which is a secret.
        logger.warning("A push service could not be reached: %s", type(error).__name__)
    except Error as error:
        recover_from(error)
    except Exception:
        logger.exception("A call could not be sent")
    finally:
        release_connection()
        _places.release()
