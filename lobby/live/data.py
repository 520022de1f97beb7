from datetime import timedelta

from django.utils import timezone

from games.people import Person

from .models import Presence, Topic


def merge(guest: Person, account: Person) -> None:
    Presence.objects.filter(person=guest).update(person=account)


def sweep() -> None:
    a_day_ago = timezone.now() - timedelta(days=1)
    Presence.objects.filter(seen_at__lt=a_day_ago).delete()
    Topic.objects.filter(changed_at__lt=a_day_ago).delete()
