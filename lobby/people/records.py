"""All that is kept about a person. Each folder's `data.py` answers for its own rows, with any of:

- `export(person)`, its keys of the download;
- `merge(guest, account)`, when a guest logs in, and `lock(guest)` for rows that must be held first;
- `erase(person, on_request)`, before they are deleted or pruned, for what a cascade would not do;
- `needs(guests)`, those of these idle guests whom it is too soon to prune;
- `sweep()`, every hour, and `prune()`, every day, which gives how many it deleted of what.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.people import Person

from ..features import modules

IDLE_GUEST_KEPT = timedelta(days=30)
BATCH = 20


def export(person: Person) -> dict[str, Any]:
    return {key: value for part in _each("export") for key, value in part(person).items()}


@transaction.atomic
def merge(guest: Person, account: Person) -> None:
    for part in _each("lock"):
        part(guest)
    for part in _each("merge"):
        part(guest, account)


def erase(person: Person, on_request: bool = True) -> None:
    for part in reversed(_each("erase")):
        part(person, on_request)
    (person.user or person).delete()


def sweep() -> None:
    for part in _each("sweep"):
        part()


def prune() -> dict[str, int]:
    """Delete what nobody can reach any more, and give how many of each."""
    sweep()
    now, guests = timezone.now(), Person.objects.filter(user=None)
    idle = guests.filter(active_at__lt=now - IDLE_GUEST_KEPT)
    for needs in _each("needs"):
        idle = idle.exclude(pk__in=needs(guests).values("pk"))
    cookie_gone = now - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
    going = list(idle | guests.filter(active_at__lt=cookie_gone))
    for guest in going:
        erase(guest, on_request=False)
    counts = {"guests": len(going)}
    for part in reversed(_each("prune")):
        counts |= part()
    return counts


def delete_in_batches(rows: QuerySet[Any]) -> int:
    """So that live tables never wait long for the database."""
    keys = sorted(set(rows.values_list("pk", flat=True)))
    for first in range(0, len(keys), BATCH):
        rows.filter(pk__in=keys[first : first + BATCH]).delete()
    return len(keys)


def _each(name: str) -> list[Callable[..., Any]]:
    return [getattr(data, name) for data in modules("data") if hasattr(data, name)]
