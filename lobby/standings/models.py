from datetime import datetime

from django.db import models
from django.utils import timezone

from games.models import Match

from ..members.models import Member, Room


class Aside(models.TextChoices):
    """Why a result is not in the standings."""

    COMPUTERS = "computers"
    """There were only computers on the other side. It is shown apart."""
    LATE = "late"
    ABSENT = "absent"
    LEFT = "left"
    """And a latecomer took their seat."""


class Result(models.Model):
    """How a match went for a member or a pair. It outlasts the match, or its pad."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="results", db_index=False)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+", db_index=False)
    pad = models.CharField(max_length=20, blank=True, help_text="With real cards, its token.")
    ended_at = models.DateTimeField()
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    partner = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    aside = models.CharField(max_length=10, choices=Aside, blank=True)
    voided = models.BooleanField(default=False, help_text="By the host, who can restore it.")
    played = models.PositiveIntegerField(
        default=1, help_text="More in a month that an earlier release had already added up."
    )
    won = models.PositiveIntegerField()
    points = models.IntegerField()
    best_canastra = models.PositiveIntegerField(help_text="Its bonus.")
    run = models.IntegerField(help_text="The wins that it ends with; losses count down.")

    class Meta:
        indexes = [
            models.Index(fields=["room", "ended_at"], name="results_of_room"),
            models.Index(fields=["match"], name="results_of_match"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "member"], condition=models.Q(partner=None), name="counted_once"
            )
        ]


class Correction(models.Model):
    """The host voided a match's results, or restored them."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="corrections")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    pad = models.CharField(max_length=20, blank=True)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    voided = models.BooleanField()
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]


class Season(models.Model):
    """One that has ended. The season in play began when the last of these ended."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1.")
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_per_season")]

    @property
    def period(self) -> tuple[datetime, datetime]:
        return self.began_at, self.ended_at


class Champion(models.Model):
    """Stored, since whoever leaves the room leaves its standings and yet keeps their title."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="champions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    won = models.PositiveIntegerField()
    played = models.PositiveIntegerField()
    deposed = models.BooleanField(default=False, help_text="By a correction, which may be undone.")

    class Meta:
        ordering = ["id"]
