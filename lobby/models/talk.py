"""What passes between the people in a room, and is soon gone."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from games.models import PRESENCE_LAPSE, Match, Player

from .rooms import Room

MESSAGE_LIFETIME = timedelta(days=1)
REQUEST_LIFETIME = timedelta(minutes=2)


class MessageQuerySet(models.QuerySet["Message"]):
    def fresh(self) -> Self:
        return self.filter(sent_at__gt=timezone.now() - MESSAGE_LIFETIME)


class Message(models.Model):
    """Stored under the room's lock, so that a room's ids rise in the order that they appear."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="messages")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.TextField(blank=True)
    text = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = MessageQuerySet.as_manager()

    def __str__(self) -> str:
        return f"message {self.pk} in room {self.room_id}"


class AttendeeQuerySet(models.QuerySet["Attendee"]):
    def present(self) -> Self:
        return self.filter(seen_at__gt=timezone.now() - PRESENCE_LAPSE)


class Attendee(models.Model):
    """An open socket of someone in the lobby, at the table or watching. All processes see it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="attendees")
    browser = models.CharField(max_length=40, help_text="Tells apart those who have no player.")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    watching = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    seen_at = models.DateTimeField(default=timezone.now)

    objects = AttendeeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"attendee {self.pk} of room {self.room_id}"


class SeatRequestQuerySet(models.QuerySet["SeatRequest"]):
    def fresh(self) -> Self:
        return self.filter(made_at__gt=timezone.now() - REQUEST_LIFETIME)


class SeatRequest(models.Model):
    """A latecomer's request for a computer's seat. A declined one bars another until it lapses."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField()
    agreed = models.JSONField(default=list, help_text="The seats that have said yes.")
    declined = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)

    objects = SeatRequestQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="one_request_each")]

    def __str__(self) -> str:
        return f"request for seat {self.seat} of match {self.match_id}"
