from typing import Any

from django.db.models import F

from games.people import Person

from ..seating.duplicates import merge_attempts
from .models import DailyAttempt


def export(person: Person) -> dict[str, Any]:
    attempts, names = (
        DailyAttempt.objects.of(person),
        {"date": F("deal__day"), "rules": F("deal__rules")},
    )
    return {"daily": list(attempts.order_by("pk").values("match", "lead", "ranked", **names))}


def merge(guest: Person, account: Person) -> None:
    merge_attempts(DailyAttempt.objects.all(), "deal", guest, account)


def erase(person: Person, on_request: bool) -> None:
    DailyAttempt.objects.of(person).delete()
