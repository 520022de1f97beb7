"""Work that falls due. Whichever process claims a job runs it, off the thread that plays moves."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.web import relay

from .models import Lock

TOPIC = "jobs"
BETWEEN_RUNS = timedelta(seconds=1)

JOBS: dict[str, Callable[[], bool]] = {}
"""By the name of its lock. A job gives True if it is to be run again."""


def call(name: str) -> None:
    """Have the job run soon after this transaction."""
    if not Lock.objects.filter(name=name).update(due_at=timezone.now()):
        Lock.objects.update_or_create(name=name, defaults={"due_at": timezone.now()})
    transaction.on_commit(partial(relay.publish_soon, TOPIC, {}))


def run_due() -> None:
    now = timezone.now()
    locks = Lock.objects.filter(name__in=JOBS, due_at__isnull=False)
    # The later time is in case the clock has been put back.
    for lock in locks.exclude(due_at__range=(now, now + 2 * BETWEEN_RUNS)):
        # The claim also calls the next run, so that a process that dies drops nothing.
        row, next_run = locks.filter(pk=lock.pk), now + BETWEEN_RUNS
        if row.filter(due_at=lock.due_at).update(due_at=next_run) and not JOBS[lock.name]():
            row.filter(due_at=next_run).update(due_at=None)
