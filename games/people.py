"""A person: a guest in one browser, or an account in all those that are logged in to it."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone


def new_person_id() -> int:
    """A cookie names one, so it is never used twice, as a counter's are after a move or a restore.

    The first people were counted, and their ids lie below these.
    """
    return 2**52 + secrets.randbits(52)


class Person(models.Model):
    id = models.BigAutoField(primary_key=True, default=new_person_id)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True)
    merged_into = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        related_name="+",
        help_text="A guest who logged in keeps only a seat at a table where the account has one.",
    )
    name = models.TextField(blank=True)
    active_at = models.DateTimeField(default=timezone.now, db_index=True)
    hidden = models.ManyToManyField("self", symmetrical=False, related_name="hidden_by")
    barred = models.BooleanField(default=False, help_text="From strangers, by an operator.")
    given_name = models.TextField(blank=True, help_text="By an operator. Strangers see only this.")
    plays_rated = models.BooleanField(
        null=True, help_text="Against the computer. Null until they have started a match."
    )
    hides_rating = models.BooleanField(default=False)
    on_leaderboard = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=~models.Q(hides_rating=True, on_leaderboard=True), name="hides_or_lists"
            )
        ]

    def __str__(self) -> str:
        return f"person {self.pk}"
