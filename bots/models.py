from django.db import models
from django.utils import timezone

from games.models import Hand


class Review(models.Model):
    """The coach's findings on a finished hand, in no language."""

    hand = models.OneToOneField(Hand, models.CASCADE, primary_key=True, related_name="+")
    seats = models.JSONField(help_text="A `coach.SeatReview` for each seat.")

    def __str__(self) -> str:
        return f"review of hand {self.pk}"


class ReviewClaim(models.Model):
    """Some process is reviewing this hand, so no other need."""

    hand = models.OneToOneField(Hand, models.CASCADE, primary_key=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"claim on the review of hand {self.pk}"
