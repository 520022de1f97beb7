from django.db import models
from django.urls import reverse

from games.models import new_secret

from ..seating.models import Attempt, AttemptQuerySet


class DailyDeal(models.Model):
    day = models.DateField()
    rules = models.CharField(max_length=20, help_text="The game.")
    secret = models.CharField(max_length=64, default=new_secret)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "rules"], name="one_deal_a_day")]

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


class LeadCount(models.Model):
    """How many made a lead. Leads are few, so a ranking stays small however many play."""

    ranking = models.ForeignKey(Ranking, models.CASCADE, related_name="counts", db_index=False)
    lead = models.IntegerField()
    players = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ranking", "lead"], name="one_count_a_lead")]


class DailyAttempt(Attempt):
    # With no index by deal or ranking, no query can be led through a whole day's attempts.
    deal = models.ForeignKey(DailyDeal, models.PROTECT, related_name="+", db_index=False)
    ranking = models.ForeignKey(Ranking, models.PROTECT, related_name="+", db_index=False)
    lead = models.IntegerField(null=True, help_text="Null unless the hand was played to its end.")
    ranked = models.BooleanField(default=False)

    objects = AttemptQuerySet["DailyAttempt"].as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["starter", "deal"], name="one_try_a_day")]
