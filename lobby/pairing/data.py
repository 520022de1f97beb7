from datetime import timedelta

from django.utils import timezone

from games.people import Person

from ..live.models import Lock
from ..live.topics import note_request
from . import offers
from .models import Seeker, place_topic


def merge(guest: Person, account: Person) -> None:
    Lock.take(offers.QUEUE)
    if Seeker.objects.of(guest).exists():
        offers.withdraw(account)
        Seeker.objects.of(guest).update(person=account)
        note_request(place_topic(account.pk), account.pk)


def sweep() -> None:
    over = Seeker.objects.exclude(match=None, missed=False)
    over.filter(since__lt=timezone.now() - timedelta(days=1)).delete()
