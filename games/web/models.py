from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

RECEIPT_LIFETIME = timedelta(hours=1)
LONGEST_POST = timedelta(seconds=30)
"""A post still unanswered after this long died with its process."""


class ReceiptQuerySet(models.QuerySet["Receipt"]):
    def answered(self) -> Self:
        return self.filter(answer__isnull=False, made_at__gt=timezone.now() - RECEIPT_LIFETIME)

    def under_way(self) -> Self:
        return self.filter(answer__isnull=True, made_at__gt=timezone.now() - LONGEST_POST)

    def spent(self) -> Self:
        abandoned = models.Q(answer__isnull=True, made_at__lte=timezone.now() - LONGEST_POST)
        return self.filter(abandoned | models.Q(made_at__lte=timezone.now() - RECEIPT_LIFETIME))


class Receipt(models.Model):
    """A form's post and the answer that it got: see `games.web.repeated_posts`."""

    post = models.CharField(max_length=64, help_text="A digest of its address and fields.")
    browser = models.CharField(max_length=64, db_index=True, help_text="A digest of its cookies.")
    browser_after = models.CharField(max_length=64, help_text="The same, once the answer arrives.")
    answer = models.JSONField(null=True)
    made_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = ReceiptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["post", "browser"], name="each_post_once"),
            models.UniqueConstraint(
                fields=["browser"],
                condition=models.Q(answer__isnull=True),
                name="one_post_at_a_time",
            ),
        ]

    def __str__(self) -> str:
        return f"receipt {self.pk}"
