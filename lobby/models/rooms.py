from datetime import timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models import PRESENCE_LAPSE, Level, Match, Mode, Player, WithSettings
from games.visitors import Visitor

ROOM_LIFETIME = timedelta(hours=24)
KEPT_ROOM_LIFETIME = timedelta(days=365)
KEPT_SEAT_LIFETIME = timedelta(minutes=15)
STRANGER_SEAT_KEPT = timedelta(minutes=1)


class Room(WithSettings):
    """Where friends gather before a match. A room points at its match, never the reverse."""

    code = models.CharField(max_length=6, unique=True)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    founder = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    language = models.CharField(max_length=10, default="en", help_text="For the link's preview.")
    match = models.OneToOneField(
        Match,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="The latest, rematches included. A kept room has one only while it is played.",
    )
    title = models.TextField(blank=True, help_text="Giving it one keeps the room.")
    watching = models.BooleanField(default=True, help_text="Whether its matches can be watched.")
    listing = models.CharField(
        max_length=20,
        blank=True,
        db_index=True,
        help_text="While its free seats are offered to the public: what stands for its code.",
    )
    closed = models.BooleanField(default=False)
    access_version = models.PositiveIntegerField(
        default=0, help_text="Rises when someone may have lost the right to be here."
    )
    active_at = models.DateTimeField(default=timezone.now, db_index=True)
    removed = models.ManyToManyField(Player, related_name="+", help_text="They may not sit again.")

    def __str__(self) -> str:
        return f"room {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("lobby:room", args=[self.code])

    @property
    def size(self) -> int:
        return Mode(self.mode).seats

    def free_numbers(self) -> list[int]:
        return sorted(set(range(self.size)) - set(self.seats.values_list("number", flat=True)))

    @property
    def kept(self) -> bool:
        return bool(self.title)

    @property
    def expired(self) -> bool:
        idle = timezone.now() - self.active_at
        if self.kept:
            return idle > KEPT_ROOM_LIFETIME
        return self.closed or (self.match_id is None and idle > ROOM_LIFETIME)

    @property
    def topic(self) -> str:
        """The relay topic on which changes to this room are announced."""
        return f"room.{self.pk}"


class RoomMatch(models.Model):
    """A match that was dealt in a room, or a rematch of one."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    watchable = models.BooleanField(
        default=True, help_text="False if its players sat down before there was watching."
    )
    members = models.JSONField(default=list, help_text="In a kept room, each seat's member's id.")

    class Meta:
        indexes = [models.Index(fields=["room", "-id"], name="latest_in_room")]

    def __str__(self) -> str:
        return f"match {self.match_id} of room {self.room_id}"


class Hold(models.TextChoices):
    """Why a kept room's seat may go to someone else. A seat that was sat in has no hold."""

    LOST = "lost"
    """It goes to whoever is waiting."""
    RESERVED = "reserved"
    """For a winner, or someone called from the queue, who has yet to come to it."""


class RoomSeatQuerySet(models.QuerySet["RoomSeat"]):
    def public_of(self, visitor: Visitor) -> Self:
        """Taken from the public list, and not dealt yet."""
        return self.filter(player__in=visitor.players(), stranger=True, room__match=None)

    def awaiting_deal(self, visitor: Visitor) -> Self:
        return self.public_of(visitor).filter(seen_at__gt=timezone.now() - STRANGER_SEAT_KEPT)


class RoomSeat(models.Model):
    """A taken seat: a person's, or a computer's. A free seat has no row."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="room_seats")
    name = models.TextField(blank=True)
    level = models.CharField(max_length=10, choices=Level, blank=True)
    taken_at = models.DateTimeField(default=timezone.now)
    hold = models.CharField(max_length=8, choices=Hold, blank=True)
    stranger = models.BooleanField(default=False, help_text="Took it from the public list.")
    connected = models.BooleanField(default=True)
    seen_at = models.DateTimeField(default=timezone.now)

    objects = RoomSeatQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_per_room_seat")]

    def __str__(self) -> str:
        return f"seat {self.number} of room {self.room_id}"

    @property
    def present(self) -> bool:
        return self.connected and timezone.now() - self.seen_at < PRESENCE_LAPSE

    @property
    def abandoned(self) -> bool:
        """Whether its holder has been gone so long that a kept room frees it."""
        return timezone.now() - self.seen_at > KEPT_SEAT_LIFETIME
