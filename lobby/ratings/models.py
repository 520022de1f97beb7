from typing import Self

from django.db import models

from games.models import Match
from games.people import Person


class Rating(models.Model):
    """Where a person's results in one game have brought them."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="ratings", db_index=False)
    rules = models.CharField(max_length=20)
    mu = models.FloatField()
    sigma = models.FloatField()
    matches = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["person", "rules"], name="one_rating_a_game")
        ]
        indexes = [models.Index(fields=["rules", "-mu"], name="best_in_game")]


class Outcome(models.TextChoices):
    WON = "won"
    LOST = "lost"
    LEFT = "left"
    SPARED = "spared"
    """Their partner left first."""
    VOID = "void"
    """Someone at the table never made a move."""
    CALLED_OFF = "called_off"
    """Void, but it counts as leaving towards a wait."""
    HINTED = "hinted"
    """Won after a hint."""
    ABANDONED = "abandoned"
    """Left for days while behind."""


class RatedSeatQuerySet(models.QuerySet["RatedSeat"]):
    def unsettled(self) -> Self:
        return self.filter(order=None)

    def settled(self) -> Self:
        return self.filter(order__isnull=False).order_by("order")


class RatedSeat(models.Model):
    """A person's seat in a rated match. It is made with the match, and settled once.

    It holds all that its result needs, so a rating can be worked out again whoever else has gone.
    """

    person = models.ForeignKey(Person, models.CASCADE, related_name="rated_seats", db_index=False)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+", db_index=False)
    number = models.PositiveSmallIntegerField()
    rules = models.CharField(max_length=20)
    table = models.JSONField(help_text="By seat: a level or a person's id, with mu and sigma.")
    weighed_at = models.PositiveIntegerField(
        default=0, help_text="The match's version when it was found abandoned, but not behind."
    )

    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    order = models.PositiveBigIntegerField(null=True, unique=True, help_text="Of settling.")
    settled_at = models.DateTimeField(null=True)
    mu = models.FloatField(null=True, help_text="With the next two: the rating after it.")
    sigma = models.FloatField(null=True)
    matches = models.PositiveIntegerField(null=True)

    objects = RatedSeatQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="rated_once")]
        indexes = [models.Index(fields=["person", "rules", "order"], name="rated_in_order")]
