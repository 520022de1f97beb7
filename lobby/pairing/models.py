from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from games.models import Match, Mode
from games.people import Person
from games.rules import GAMES, Rules

from ..live.models import Presence

SEEKER_LAPSE = timedelta(seconds=20)
"""Someone who has not been there for this long is neither counted nor offered a table."""
PLACE_KEPT = timedelta(minutes=10)
"""But their place is kept, through a restart or a visit to another app."""


def place_topic(person_id: int | str) -> str:
    return f"place.{person_id}"


def _seen_within(span: timedelta) -> models.Exists:
    theirs = {"person": models.OuterRef("person"), "topic__startswith": place_topic("")}
    return models.Exists(Presence.objects.seen_within(span).filter(**theirs))


class SeekerQuerySet(models.QuerySet["Seeker"]):
    def of(self, person: Person | None) -> Self:
        return self.filter(person=person) if person else self.none()

    def looking(self) -> Self:
        return self.filter(match=None, missed=False)

    def present(self) -> Self:
        return self.looking().filter(_seen_within(SEEKER_LAPSE))

    def long_gone(self) -> Self:
        return self.looking().filter(~_seen_within(PLACE_KEPT))


class Seeker(models.Model):
    """A place in the queue. Having one each is what keeps anyone from being seated twice."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="+")
    rules = models.CharField(max_length=20)
    mode = models.CharField(max_length=3, choices=Mode)
    rating = models.FloatField()
    since = models.DateTimeField(default=timezone.now)
    takes_computers = models.BooleanField(null=True, help_text="Null until they have said.")

    offer = models.CharField(
        max_length=20, blank=True, db_index=True, help_text="Shared by those offered one table."
    )
    offer_ends = models.DateTimeField(null=True, db_index=True)
    accepted = models.BooleanField(default=False)
    missed = models.BooleanField(default=False, help_text="Out of the queue, for not confirming.")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")

    objects = SeekerQuerySet.as_manager()

    @property
    def game(self) -> Rules:
        return GAMES[self.rules]

    @property
    def looking(self) -> bool:
        return not self.match_id and not self.missed
