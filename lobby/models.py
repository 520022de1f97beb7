from datetime import timedelta

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models import PRESENCE_LAPSE, Level, Match, Mode, Player, WithSettings

ROOM_LIFETIME = timedelta(hours=24)


class User(AbstractUser):
    """An optional account. Its matches are those of its `players`."""


class Room(WithSettings):
    """Where friends gather before a match. A room points at its match, never the reverse."""

    code = models.CharField(max_length=6, unique=True)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    founder = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    language = models.CharField(max_length=10, default="en", help_text="For the link's preview.")
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="+")
    active_at = models.DateTimeField(default=timezone.now, db_index=True)
    removed = models.ManyToManyField(Player, related_name="+", help_text="They may not sit again.")

    def __str__(self) -> str:
        return f"room {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("lobby:room", args=[self.code])

    @property
    def size(self) -> int:
        return Mode(self.mode).seats

    @property
    def expired(self) -> bool:
        return self.match_id is None and timezone.now() - self.active_at > ROOM_LIFETIME


class RoomSeat(models.Model):
    """A taken seat: a person's, or a computer's. A free seat has no row."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="room_seats")
    name = models.TextField(blank=True)
    level = models.CharField(max_length=10, choices=Level, blank=True)
    taken_at = models.DateTimeField(default=timezone.now)
    connected = models.BooleanField(default=True)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_per_room_seat")]

    def __str__(self) -> str:
        return f"seat {self.number} of room {self.room_id}"

    @property
    def present(self) -> bool:
        return self.connected and timezone.now() - self.seen_at < PRESENCE_LAPSE
