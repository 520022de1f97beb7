from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from games.models import PRESENCE_LAPSE
from games.people import Person


class Topic(models.Model):
    """Something that pages follow, such as one room."""

    name = models.CharField(primary_key=True, max_length=40)
    revision = models.PositiveBigIntegerField(default=0, help_text="Counts its changes.")
    changed_at = models.DateTimeField(default=timezone.now)


class PresenceQuerySet(models.QuerySet["Presence"]):
    def seen_within(self, span: timedelta) -> Self:
        return self.filter(seen_at__gt=timezone.now() - span)

    def here(self) -> Self:
        return self.seen_within(PRESENCE_LAPSE).filter(left=False)

    def lapsed(self) -> Self:
        """They never left, but nothing vouches for them any more."""
        return self.filter(left=False, seen_at__lte=timezone.now() - PRESENCE_LAPSE)


class Presence(models.Model):
    """Someone at a topic: a socket, which its process vouches for, or their last request."""

    topic = models.CharField(max_length=40, db_index=True)
    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="+")
    browser = models.CharField(max_length=40, blank=True, help_text="Of a socket.")
    watching = models.CharField(max_length=20, blank=True, help_text="The id of a match.")
    seen_at = models.DateTimeField(default=timezone.now)
    left = models.BooleanField(default=False)

    objects = PresenceQuerySet.as_manager()

    @property
    def here(self) -> bool:
        return not self.left and timezone.now() - self.seen_at < PRESENCE_LAPSE


class Lock(models.Model):
    """A row to lock, so that all processes take turns at one job."""

    name = models.CharField(primary_key=True, max_length=20)
    due_at = models.DateTimeField(null=True, help_text="When the job is to be run, if at all.")

    @classmethod
    def take(cls, name: str) -> "Lock":
        """Until the transaction ends. Take a match first, then a room, "ratings", and "queue"."""
        return cls.objects.select_for_update().get_or_create(name=name)[0]
