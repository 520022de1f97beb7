from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.models import Hand, Seat

from ..seating.models import Attempt, AttemptQuerySet


def new_challenge_token() -> str:
    """Letters and digits, since a chat app may take a last dash for punctuation."""
    return get_random_string(16)


class Entry(models.Model):
    """A line of a challenge's results."""

    name = models.TextField(blank=True)
    lead = models.IntegerField(null=True, help_text="Null unless the hand was played to its end.")
    helped = models.BooleanField(default=False, help_text="By a hint, or a computer standing in.")
    repeated = models.BooleanField(default=False, help_text="They had seen the cards before.")
    computers = models.CharField(max_length=100, blank=True, help_text="Levels and versions.")

    class Meta:
        abstract = True


class Challenge(Entry):
    """It belongs to whoever holds the seat, and is also their own entry."""

    token = models.CharField(max_length=32, unique=True, default=new_challenge_token)
    hand = models.OneToOneField(Hand, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    language = models.CharField(max_length=10, help_text="Of the link's preview.")
    active_at = models.DateTimeField(default=timezone.now, help_text="Made, or last answered.")

    def get_absolute_url(self) -> str:
        return reverse("lobby:challenge", args=[self.token])


class ChallengeAttempt(Attempt, Entry):
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="attempts")

    objects = AttemptQuerySet["ChallengeAttempt"].as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["starter", "challenge"], name="one_try_a_challenge")
        ]
