from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from ..members.models import Member, Room

MESSAGE_LIFETIME = timedelta(days=1)


class MessageQuerySet(models.QuerySet["Message"]):
    def fresh(self) -> Self:
        return self.filter(sent_at__gt=timezone.now() - MESSAGE_LIFETIME)


class Message(models.Model):
    """Stored under the room's lock, so that a room's ids rise in the order that they appear."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="messages")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    text = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = MessageQuerySet.as_manager()
