from django.db import models

from games.models import Hand


class Review(models.Model):
    """The coach's findings on a finished hand, in no language."""

    hand = models.OneToOneField(Hand, models.CASCADE, primary_key=True, related_name="+")
    seats = models.JSONField(help_text="A `coach.SeatReview` for each seat.")

    def __str__(self) -> str:
        return f"review of hand {self.pk}"
