"""What a kept room remembers."""

import secrets
from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from games.models import Player

from .rooms import Room

WAITING_LASTS = timedelta(hours=3)


def new_member_token() -> str:
    return secrets.token_urlsafe(18)


def with_their_accounts(players: models.QuerySet[Player]) -> models.QuerySet[Player]:
    """Also their accounts' other players, which may never have been seen in the room."""
    # Read first, since PostgreSQL uses no index for an OR of subqueries.
    accounts = dict(players.values_list("pk", "user_id"))
    return Player.objects.filter(models.Q(pk__in=accounts) | models.Q(user__in=accounts.values()))


class MemberQuerySet(models.QuerySet["Member"]):
    def current(self) -> Self:
        return self.filter(gone=False)

    def of(self, players: models.QuerySet[Player]) -> Self:
        return self.filter(players__in=players).distinct()


class Member(models.Model):
    """One person, on however many phones."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    name = models.TextField(blank=True)
    players = models.ManyToManyField(Player, related_name="memberships")
    token = models.CharField(
        max_length=32, unique=True, default=new_member_token, help_text="Of their private link."
    )
    is_host = models.BooleanField(default=False)
    gone = models.BooleanField(
        default=False, help_text="Removed or deleted. The nameless row keeps their pairs whole."
    )

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"member {self.pk} of room {self.room_id}"

    def all_players(self) -> models.QuerySet[Player]:
        return with_their_accounts(self.players.all())


class Tally(models.Model):
    """A person's or a pair's results, added to as each match ends."""

    ALL_TIME = "all"

    room = models.ForeignKey(Room, models.CASCADE, related_name="tallies", db_index=False)
    period = models.CharField(max_length=7, help_text='"all", or a month such as "2026-03".')
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    partner = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    points = models.IntegerField(default=0)
    best_canastra = models.PositiveIntegerField(default=0, help_text="Its bonus.")
    run = models.IntegerField(default=0, help_text="Wins in a row; losses count down.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["room", "period", "member", "partner"], name="one_tally_a_pair"
            ),
            models.UniqueConstraint(
                fields=["room", "period", "member"],
                condition=models.Q(partner=None),
                name="one_tally_a_person",
            ),
        ]

    def __str__(self) -> str:
        return f"tally {self.pk} of room {self.room_id}"

    @property
    def losses_running(self) -> int:
        return max(0, -self.run)


class Waiting(models.Model):
    """Someone who waits for something in a room. It lapses, so next week starts afresh."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["room", "player"], name="one_%(class)s_each")
        ]

    @staticmethod
    def lapsed() -> models.Q:
        return models.Q(since__lt=timezone.now() - WAITING_LASTS)


class QueuePlace(Waiting):
    """A place in the queue for free seats and the losers'."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="queue", db_index=False)
    just_played = models.BooleanField(
        default=False, help_text="Gave up a seat since the last deal, so takes only a free one."
    )

    def __str__(self) -> str:
        return f"place {self.pk} in the queue of room {self.room_id}"


class Knock(Waiting):
    """A request that a member admit this browser, as a new member or as an existing one."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="knocks", db_index=False)

    def __str__(self) -> str:
        return f"knock {self.pk} at room {self.room_id}"
