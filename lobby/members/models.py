import secrets
from datetime import timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Mode, WithSettings
from games.people import Person

FIRST_TABLE, MOST_TABLES = 1, 16
ROOM_LIFETIME = timedelta(hours=24)
KEPT_ROOM_LIFETIME = timedelta(days=365)
WAITING_LASTS = timedelta(hours=3)
"""In the queue or at the door, so that next week starts afresh."""


def new_member_token() -> str:
    return secrets.token_urlsafe(18)


class Room(WithSettings):
    """Where friends gather before a match. A match knows nothing of its room."""

    code = models.CharField(max_length=6, unique=True)
    language = models.CharField(max_length=10, default="en", help_text="For the link's preview.")
    tables = models.PositiveSmallIntegerField(default=1, help_text="Only a kept room has more.")
    dealt = models.BooleanField(default=False, help_text="Whether it has had a match.")
    title = models.TextField(blank=True, help_text="Giving it one keeps the room.")
    watching = models.BooleanField(default=True, help_text="Whether its matches can be watched.")
    listing = models.CharField(
        max_length=20,
        blank=True,
        db_index=True,
        help_text="While its free seats are offered to the public: what stands for its code.",
    )
    closed = models.BooleanField(default=False)
    called_at = models.DateTimeField(null=True, help_text="When its members were last called.")
    active_at = models.DateTimeField(default=timezone.now, db_index=True)

    def get_absolute_url(self) -> str:
        return reverse("lobby:room", args=[self.code])

    @property
    def size(self) -> int:
        return Mode(self.mode).seats

    @property
    def kept(self) -> bool:
        return bool(self.title)

    @property
    def has_started(self) -> bool:
        """A room that is not kept has one deal, and after it only rematches."""
        return self.dealt and not self.kept

    @property
    def expired(self) -> bool:
        idle = timezone.now() - self.active_at
        if self.kept:
            return idle > KEPT_ROOM_LIFETIME
        return self.closed or (not self.dealt and idle > ROOM_LIFETIME)

    @property
    def topic(self) -> str:
        return f"room.{self.pk}"


class Status(models.TextChoices):
    VISITOR = "visitor"
    """They have had the link."""
    ADMITTED = "admitted"
    """In a kept room, what its pages call a member. In any other, they have a seat."""
    STRANGER = "stranger"
    """They came by a public seat, which gives them no way into the room."""
    REMOVED = "removed"
    GONE = "gone"
    """The nameless row keeps the results of their pairs whole."""


BY_THE_LINK = (Status.VISITOR, Status.ADMITTED)
"""The room's own people."""


class MemberQuerySet(models.QuerySet["Member"]):
    def admitted(self) -> Self:
        return self.filter(status=Status.ADMITTED)

    def claimed(self) -> Self:
        return self.admitted().filter(unclaimed=False)

    def of(self, person: Person | None) -> Self:
        return self.filter(holders__person=person) if person else self.none()


class Member(models.Model):
    """A name in one room. Seats, messages and results there belong to it, not to a person."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    name = models.TextField(blank=True)
    status = models.CharField(max_length=8, choices=Status, default=Status.VISITOR)
    token = models.CharField(
        max_length=32, unique=True, default=new_member_token, help_text="Of their private link."
    )
    is_host = models.BooleanField(
        default=False, help_text="Until it is kept: founded it, or dealt."
    )
    unclaimed = models.BooleanField(default=False, help_text="Added by name, and never yet held.")
    came_at = models.DateTimeField(default=timezone.now)
    """Or was admitted."""
    active_at = models.DateTimeField(default=timezone.now)
    knocked_at = models.DateTimeField(null=True, help_text="To have a member say who they are.")
    queued_at = models.DateTimeField(null=True, help_text="For free seats and the losers'.")
    just_played = models.BooleanField(
        default=False, help_text="Gave up a seat since the last deal, so takes only a free one."
    )

    objects = MemberQuerySet.as_manager()
    namesake = 1
    """A `Roster` sets it: 2 for the second of this name."""

    class Meta:
        ordering = ["id"]

    @property
    def is_admitted(self) -> bool:
        return self.status == Status.ADMITTED

    @property
    def is_stranger(self) -> bool:
        return self.status == Status.STRANGER

    @property
    def is_queueing(self) -> bool:
        return self.queued_at is not None and timezone.now() - self.queued_at < WAITING_LASTS

    @property
    def is_knocking(self) -> bool:
        return self.knocked_at is not None and timezone.now() - self.knocked_at < WAITING_LASTS

    @property
    def numbered_name(self) -> str:
        """Empty for the first who gave no name."""
        return f"{self.name or _('Someone')} ({self.namesake})" if self.namesake > 1 else self.name


class Holder(models.Model):
    """A person who is this member. It gives them the room, and nothing of the other holders'."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="holders", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="holders")
    person = models.ForeignKey(Person, models.CASCADE, related_name="holders")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["room", "person"], name="one_member_each")]
