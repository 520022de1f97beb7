"""Mail is written and sent by a thread of its own, so no page waits for it or tells of it.

What is waiting is kept in memory alone: after a restart, people ask for their link again.
"""

import logging
import random
import sched
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from smtplib import SMTPRecipientsRefused, SMTPResponseException
from typing import Any, TypeAlias

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import Error
from django.template.loader import render_to_string
from django.utils import translation

from games.web.database import recover_from, release_connection

logger = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS = 0.2, 1.0
"""At random between these: work done at once would slow the answer that is still on its way."""
RETRY_SECONDS: Sequence[float] = 5, 30, 120, 600, 1800
MOST_WAITING = 1000
PERMANENT = 500

Writer: TypeAlias = Callable[[], list[EmailMessage]]

_woken = threading.Event()
_starting = threading.Lock()
_thread: threading.Thread | None = None


def send_later(write: Writer) -> None:
    """`write` runs on the mail thread, in this request's language, and may use the database."""
    if len(_schedule.queue) >= MOST_WAITING:
        logger.error("A message was dropped: %d are waiting already.", MOST_WAITING)
        return
    work = partial(_write, write, translation.get_language())
    _enter(random.uniform(*FIRST_PAUSE_SECONDS), work, RETRY_SECONDS)
    _start()


def message(name: str, address: str, **context: Any) -> EmailMessage:
    """From the templates NAME_subject.txt and NAME_mail.txt."""
    # A link never takes its host from the request, which anyone can write.
    context["site_url"] = settings.SITE_URL
    subject = render_to_string(f"lobby/people/{name}_subject.txt").strip()
    body = render_to_string(f"lobby/people/{name}_mail.txt", context)
    return EmailMessage(subject, body, to=[address])


def _write(write: Writer, language: str | None) -> None:
    with translation.override(language):
        for each in write():
            _enter(0, each.send, RETRY_SECONDS)


def _enter(seconds: float, work: Callable[[], object], retries: Sequence[float]) -> None:
    _schedule.enter(seconds, 0, _attempt, (work, retries))
    _woken.set()


def _attempt(work: Callable[[], object], retries: Sequence[float]) -> None:
    try:
        work()
    except (Error, OSError) as error:
        if isinstance(error, Error):
            recover_from(error)
        code, words = _told(error)
        if retries and code < PERMANENT:
            logger.warning("A message will be tried again in %s s: %s", retries[0], words)
            _enter(retries[0], work, retries[1:])
        else:
            logger.error("A message could not be sent: %s", words)
    except Exception:
        logger.exception("A message could not be sent")
    finally:
        release_connection()


def _told(error: Exception) -> tuple[int, str]:
    """The mail server's code, or 0, and words for the log."""
    if isinstance(error, SMTPRecipientsRefused):
        code = min(code for code, _ in error.recipients.values())
        return code, f"its recipient was refused, with {code}"  # the reply quotes the address
    return error.smtp_code if isinstance(error, SMTPResponseException) else 0, repr(error)


def _start() -> None:
    global _thread
    with _starting:
        if _thread is None:
            _thread = threading.Thread(target=_send_for_ever, name="mail", daemon=True)
            _thread.start()


def _send_for_ever() -> None:
    while True:
        _schedule.run()
        _wait(None)


def _wait(seconds: float | None) -> None:
    _woken.wait(seconds)
    _woken.clear()


_schedule = sched.scheduler(time.monotonic, _wait)
