from datetime import timedelta
from typing import NamedTuple, Self, TypeVar

from django.db import models
from django.utils import timezone

from games.models import Level, Match
from games.people import Person

from ..members.models import FIRST_TABLE, Member, Room

REQUEST_LIFETIME = timedelta(minutes=2)

AnyAttempt = TypeVar("AnyAttempt", bound="Attempt")


class RoomMatch(models.Model):
    """A match that was dealt in a room, or a rematch of one."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    table = models.PositiveSmallIntegerField(default=FIRST_TABLE)
    current = models.BooleanField(
        default=False, help_text="Its table's latest. In a kept room, only while it is played."
    )
    watchable = models.BooleanField(
        default=True, help_text="False if its players sat down before there was watching."
    )

    class Meta:
        indexes = [models.Index(fields=["room", "-id"], name="latest_in_room")]
        constraints = [
            models.UniqueConstraint(
                fields=["room", "table"], condition=models.Q(current=True), name="one_at_a_table"
            )
        ]


class Hold(models.TextChoices):
    """Why a kept room's seat may go to someone else. A seat that was sat in has no hold."""

    LOST = "lost"
    """It goes to whoever is waiting."""
    RESERVED = "reserved"
    """For a winner, or someone called from the queue, who has yet to come to it."""


class Spot(NamedTuple):
    table: int
    number: int


class RoomSeat(models.Model):
    """A seat that is taken for the next deal: a member's, or a computer's."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    table = models.PositiveSmallIntegerField(default=FIRST_TABLE)
    number = models.PositiveSmallIntegerField()
    member = models.OneToOneField(Member, models.CASCADE, null=True, related_name="+")
    level = models.CharField(max_length=10, choices=Level, blank=True)
    taken_at = models.DateTimeField(default=timezone.now)
    hold = models.CharField(max_length=8, choices=Hold, blank=True)

    class Meta:
        ordering = ["table", "number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "table", "number"], name="one_per_table_seat")
        ]

    @property
    def spot(self) -> Spot:
        return Spot(self.table, self.number)


class SeatRequestQuerySet(models.QuerySet["SeatRequest"]):
    def fresh(self) -> Self:
        return self.filter(made_at__gt=timezone.now() - REQUEST_LIFETIME)


class SeatRequest(models.Model):
    """A latecomer's request for a vacant seat. A declined one bars another until it lapses."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField()
    agreed = models.JSONField(default=list, help_text="The seats that have said yes.")
    declined = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)

    objects = SeatRequestQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["match", "member"], name="one_request_a_member")
        ]


class AttemptQuerySet(models.QuerySet[AnyAttempt]):
    def of(self, person: Person | None) -> Self:
        """An attempt goes with its seat, which may have moved to another browser."""
        return self.filter(match__seats__player=person) if person else self.none()


class Attempt(models.Model):
    """A person's one table for a deal."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    starter = models.ForeignKey(
        Person, models.SET_NULL, null=True, related_name="+", db_index=False
    )

    class Meta:
        abstract = True
