"""The deals that many people play, each once: the deal of the day, and challenges."""

from typing import Self, TypeVar

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.models import Hand, Match, Player, Seat, new_secret

AnyAttempt = TypeVar("AnyAttempt", bound="Attempt")


def new_challenge_token() -> str:
    """Letters and digits, since a chat app may take a last dash for punctuation."""
    return get_random_string(16)


class AttemptQuerySet(models.QuerySet[AnyAttempt]):
    def of(self, players: models.QuerySet[Player]) -> Self:
        """An attempt goes with its seat, which may have moved to another browser."""
        return self.filter(match__in=Seat.objects.of(players).values("match_id"))


class Attempt(models.Model):
    """A person's one table for a deal."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    starter = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="+", db_index=False
    )

    class Meta:
        abstract = True


class DailyDeal(models.Model):
    day = models.DateField()
    rules = models.CharField(max_length=20, help_text="The game.")
    secret = models.CharField(max_length=64, default=new_secret)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "rules"], name="one_deal_a_day")]

    def __str__(self) -> str:
        return f"{self.rules} deal of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("lobby:day", args=[self.day], query={"rules": self.rules})


class Ranking(models.Model):
    """A day's results against one version of the computers."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="rankings", db_index=False)
    computers = models.CharField(max_length=100, help_text="Their levels and versions.")
    par = models.IntegerField(help_text="Hard's lead from the player's seat.")
    par_moves = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deal", "computers"], name="one_ranking_a_version")
        ]

    def __str__(self) -> str:
        return f"ranking {self.pk} of deal {self.deal_id}"


class LeadCount(models.Model):
    """How many made a lead. Leads are few, so a ranking stays small however many play."""

    ranking = models.ForeignKey(Ranking, models.CASCADE, related_name="counts", db_index=False)
    lead = models.IntegerField()
    players = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ranking", "lead"], name="one_count_a_lead")]

    def __str__(self) -> str:
        return f"lead of {self.lead} in ranking {self.ranking_id}"


class DailyAttempt(Attempt):
    # With no index by deal or ranking, no query can be led through a whole day's attempts.
    deal = models.ForeignKey(DailyDeal, models.PROTECT, related_name="+", db_index=False)
    ranking = models.ForeignKey(Ranking, models.PROTECT, related_name="+", db_index=False)
    lead = models.IntegerField(null=True, help_text="Null unless the hand was played to its end.")
    ranked = models.BooleanField(default=False)

    objects = AttemptQuerySet["DailyAttempt"].as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["starter", "deal"], name="one_try_a_day")]

    def __str__(self) -> str:
        return f"attempt {self.pk} at deal {self.deal_id}"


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

    def __str__(self) -> str:
        return f"challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("lobby:challenge", args=[self.token])


class ChallengeAttempt(Attempt, Entry):
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="attempts")

    objects = AttemptQuerySet["ChallengeAttempt"].as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["starter", "challenge"], name="one_try_a_challenge")
        ]

    def __str__(self) -> str:
        return f"attempt {self.pk} at challenge {self.challenge_id}"
