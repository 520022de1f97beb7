from typing import Any
from urllib.parse import urlsplit

from games.people import Person

from .models import Subscription


def export(person: Person) -> dict[str, Any]:
    """Without the keys, which would let whoever has the file call that browser."""
    theirs = Subscription.objects.filter(person=person).order_by("pk")
    return {"push": [{"service": urlsplit(s.endpoint).netloc, "since": s.made_at} for s in theirs]}


def merge(guest: Person, account: Person) -> None:
    Subscription.objects.filter(person=guest).update(person=account)
