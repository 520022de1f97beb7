"""What lets strangers play: who each person is, their ratings, and the queue."""

from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Match, Mode, Player
from games.rules import GAMES, Rules
from games.visitors import Visitor

SEEKER_LAPSE = timedelta(seconds=20)
"""Someone who has not asked for this long is neither counted nor offered a table."""
PLACE_KEPT = timedelta(minutes=10)
"""But their place is kept, through a restart or a visit to another app."""


class Lock(models.Model):
    """A row to lock, so that all processes take turns at one job."""

    name = models.CharField(primary_key=True, max_length=20)
    due_at = models.DateTimeField(default=timezone.now, help_text="If the job is a regular one.")

    def __str__(self) -> str:
        return f"lock on {self.pk}"

    @classmethod
    def take(cls, name: str) -> "Lock":
        """Until the transaction ends. Take a match first, then a room, "queue", and "profiles"."""
        return cls.objects.select_for_update().get_or_create(name=name)[0]


class ProfileQuerySet(models.QuerySet["Profile"]):
    def of(self, visitor: Visitor) -> Self:
        """At most one."""
        if visitor.user_id is not None:
            return self.filter(user_id=visitor.user_id)
        return self.filter(guest_id=visitor.player_id) if visitor.player_id else self.none()


class Profile(models.Model):
    """One person: an account on all its browsers, or a guest on one."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True)
    guest = models.OneToOneField(Player, models.CASCADE, null=True)
    plays_rated = models.BooleanField(
        null=True, help_text="Against the computer. Null until they have started a match."
    )
    hides_rating = models.BooleanField(default=False)
    on_leaderboard = models.BooleanField(default=False)
    hidden = models.ManyToManyField("self", symmetrical=False, related_name="hidden_by")
    barred = models.BooleanField(
        default=False, db_index=True, help_text="From strangers, by an operator."
    )
    given_name = models.TextField(blank=True, help_text="By an operator. Strangers see only this.")

    objects = ProfileQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=~models.Q(hides_rating=True, on_leaderboard=True), name="hidden_or_listed"
            )
        ]

    def __str__(self) -> str:
        return f"profile {self.pk}"

    @property
    def visitor(self) -> Visitor:
        return Visitor(self.guest_id, self.user_id)


class Rating(models.Model):
    """Where a person's results in one game have brought them."""

    profile = models.ForeignKey(Profile, models.CASCADE, related_name="ratings", db_index=False)
    rules = models.CharField(max_length=20)
    mu = models.FloatField()
    sigma = models.FloatField()
    matches = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["profile", "rules"], name="one_rating_each")]
        indexes = [models.Index(fields=["rules", "-mu"], name="best_in_game")]

    def __str__(self) -> str:
        return f"rating of profile {self.profile_id} in {self.rules}"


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

    profile = models.ForeignKey(Profile, models.CASCADE, related_name="seats", db_index=False)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+", db_index=False)
    number = models.PositiveSmallIntegerField()
    rules = models.CharField(max_length=20)
    table = models.JSONField(help_text="By seat: a level or a profile's id, with mu and sigma.")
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
        indexes = [models.Index(fields=["profile", "rules", "order"], name="results_in_order")]

    def __str__(self) -> str:
        return f"seat {self.number} of rated match {self.match_id}"


class SeekerQuerySet(models.QuerySet["Seeker"]):
    def of(self, visitor: Visitor) -> Self:
        """At most one."""
        if visitor.user_id is not None:
            return self.filter(profile__user=visitor.user_id)
        return self.filter(profile__guest=visitor.player_id) if visitor.player_id else self.none()

    def looking(self) -> Self:
        return self.filter(match=None, missed=False, seen_at__gt=timezone.now() - PLACE_KEPT)

    def present(self) -> Self:
        return self.looking().filter(seen_at__gt=timezone.now() - SEEKER_LAPSE)


class Seeker(models.Model):
    """A place in the queue. Having one each is what keeps anyone from being seated twice."""

    profile = models.OneToOneField(Profile, models.CASCADE)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", help_text="Gets the seat.")
    rules = models.CharField(max_length=20)
    mode = models.CharField(max_length=3, choices=Mode)
    rating = models.FloatField()
    since = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)
    takes_computers = models.BooleanField(null=True, help_text="Null until they have said.")

    offer = models.CharField(
        max_length=20, blank=True, db_index=True, help_text="Shared by those offered one table."
    )
    offer_ends = models.DateTimeField(null=True, db_index=True)
    accepted = models.BooleanField(default=False)
    missed = models.BooleanField(default=False, help_text="Out of the queue, for not confirming.")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")

    objects = SeekerQuerySet.as_manager()

    def __str__(self) -> str:
        return f"profile {self.profile_id} in the queue"

    @property
    def game(self) -> Rules:
        return GAMES[self.rules]

    @property
    def looking(self) -> bool:
        return not self.match_id and not self.missed and timezone.now() - self.seen_at < PLACE_KEPT

    @property
    def present(self) -> bool:
        return timezone.now() - self.seen_at < SEEKER_LAPSE
