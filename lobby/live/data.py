from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.people import Person

from .models import Presence, Topic


def merge(guest: Person, account: Person) -> None:
    """Afterwards, since a deal locks these rows while it holds a room that the merge may need."""
    transaction.on_commit(partial(Presence.objects.filter(person=guest).update, person=account))


def sweep() -> None:
    a_day_ago = timezone.now() - timedelta(days=1)
    Presence.objects.filter(seen_at__lt=a_day_ago).delete()
    Topic.objects.filter(changed_at__lt=a_day_ago).delete()
