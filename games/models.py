"""What is stored of a match. `games.matches.service` makes every change to one that has begun."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from . import rules
from .kinds import POLICIES, Kind, Policy
from .people import Person, new_person_id
from .rules import Match as Standing
from .rules import Rules, read_rules

PRESENCE_LAPSE = timedelta(seconds=15)


def new_match_id() -> str:
    return get_random_string(12)


new_player_id = new_person_id  # as a released migration names it


def new_seat_token() -> str:
    return secrets.token_urlsafe(18)


def new_share_token() -> str:
    return secrets.token_urlsafe(16)


def new_secret() -> str:
    return secrets.token_hex(rules.SECRET_BYTES)


def no_wins() -> list[int]:
    return [0, 0]


class Mode(models.TextChoices):
    ONE_VS_ONE = "1v1", _("1 vs 1")
    TWO_VS_TWO = "2v2", _("2 vs 2")

    @property
    def seats(self) -> int:
        return 2 if self is Mode.ONE_VS_ONE else 4


class Level(models.TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


class StandIn(models.TextChoices):
    """Why a computer is playing a person's seat."""

    AWAY = "away"
    CLOCK = "clock"
    LEFT = "left"


class Ruling(models.TextChoices):
    """What was found of a seat when a match among strangers was cut short."""

    ABSENT = "absent"
    """It was forfeited by staying away, and not by leaving."""
    VOID = "void"
    """Not everyone had moved."""
    CALLED_OFF = "called_off"
    """Void, by their own quitting when all the others were there."""


@dataclass(frozen=True)
class MatchSettings:
    """All that is chosen before a match. It is copied whole from a form, a room or a match."""

    rules: Rules
    mode: Mode
    target: int | None
    clock: int | None
    hands: int | None = None
    """In place of a target."""


class WithSettings(models.Model):
    """Stores a `MatchSettings`."""

    rules = models.CharField(max_length=20, help_text="The game.")
    house = models.JSONField(default=dict, help_text="The switches that differ from the game's.")
    mode = models.CharField(max_length=3, choices=Mode)
    target = models.PositiveIntegerField(null=True)
    length = models.PositiveSmallIntegerField(null=True, help_text="In hands, with no target.")
    clock = models.PositiveIntegerField(null=True, help_text="Seconds for a turn.")

    class Meta:
        abstract = True

    @property
    def settings(self) -> MatchSettings:
        in_force = read_rules(self.rules, self.house)
        return MatchSettings(in_force, Mode(self.mode), self.target, self.clock, self.length)

    @settings.setter
    def settings(self, chosen: MatchSettings) -> None:
        self.rules, self.house = chosen.rules.name, chosen.rules.house
        self.mode, self.clock = chosen.mode.value, chosen.clock
        self.target, self.length = chosen.target, chosen.hands


MATCH_IS_OPEN = models.Q(match__winner=None, match__ended_level=False)
"""For whatever has a `match`."""


class MatchQuerySet(models.QuerySet["Match"]):
    def of(self, person: Person | None) -> Self:
        """The one played last first."""
        return self.filter(pk__in=Seat.objects.of(person).values("match_id")).order_by("-played_at")

    def unfinished(self) -> Self:
        return self.filter(winner=None, ended_level=False)

    def finished(self) -> Self:
        return self.exclude(winner=None, ended_level=False)


class Match(WithSettings):
    id = models.CharField(primary_key=True, max_length=20, default=new_match_id)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.REGULAR)
    sealed_until = models.DateTimeField(null=True, help_text="Others may yet play these cards.")
    shared_secrets = models.JSONField(
        null=True, help_text="By hand, where other tables get the same deals. No seed has a part."
    )
    first_score = models.JSONField(
        null=True, help_text="Of a deal that is played again: both teams' scores the first time."
    )
    first_totals = models.JSONField(
        null=True, help_text="Of the same: the totals before it, which the computers go by."
    )

    version = models.PositiveIntegerField(default=0, help_text="Counts moves and deals.")
    revision = models.PositiveIntegerField(default=0, help_text="Counts changes of any kind.")
    waiting_since = models.DateTimeField(
        default=timezone.now, help_text="When the turn began, or the first seat was ready."
    )
    scores = models.JSONField(default=list, help_text="Both teams' scores, by finished hand.")
    winner = models.PositiveSmallIntegerField(
        null=True,
    )
    ended_level = models.BooleanField(default=False, db_default=False, help_text="No winner.")
    resigned = models.PositiveSmallIntegerField(null=True)
    resigned_by = models.PositiveSmallIntegerField(null=True, help_text="The seat, where known.")

    first_lead = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="The seat that begins the first hand."
    )
    earlier_wins = models.JSONField(default=no_wins, help_text="By team, before this rematch.")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)

    objects = MatchQuerySet.as_manager()

    def __str__(self) -> str:
        return f"match {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.pk])

    def latest_rematch(self) -> "Match":
        """The last of this run of rematches, which may be this match."""
        match = self
        while match.rematch:
            match = match.rematch
        return match

    def next_hand(self) -> "Hand":
        """Unsaved."""
        hand = Hand(match_id=self.pk, number=len(self.scores) + 1)
        if self.shared_secrets:
            hand.secret = self.shared_secrets[len(self.scores)]
        return hand

    def had_a_hint(self) -> bool:
        return self.hands.filter(hinted=True).exists()

    @property
    def policy(self) -> Policy:
        """What the match allows at this moment."""
        policy = POLICIES[Kind(self.kind)]
        is_sealed = self.sealed_until is not None and timezone.now() < self.sealed_until
        return policy._replace(reveals=False) if is_sealed else policy

    @property
    def over(self) -> bool:
        return self.winner is not None or self.ended_level

    @property
    def standing(self) -> Standing:
        """As the rules see it, after the hands that are over."""
        return self.standing_before(len(self.scores) + 1)

    def standing_before(self, hand: int) -> Standing:
        """For a deal played again, it is the first time's, so that computers play the same."""
        chosen, totals = self.settings, tuple(self.first_totals or (0, 0))
        start = Standing(
            chosen.rules, chosen.target, chosen.hands, chosen.mode.seats, self.first_lead, totals
        )
        return start.after(*self.scores[: hand - 1])

    @property
    def totals(self) -> list[int]:
        return [sum(score[team] for score in self.scores) for team in rules.TEAMS]

    @property
    def wins(self) -> list[int]:
        return [won + (team == self.winner) for team, won in enumerate(self.earlier_wins)]


class SeatQuerySet(models.QuerySet["Seat"]):
    def of(self, person: Person | None) -> Self:
        return self.filter(player=person) if person else self.none()

    def open(self) -> Self:
        return self.filter(MATCH_IS_OPEN, ended_at=None)

    def people(self) -> Self:
        return self.filter(level="")

    def playing(self) -> Self:
        """People who are connected, and playing for themselves."""
        vouched_for = models.Q(seen_at__gte=timezone.now() - PRESENCE_LAPSE)
        return self.people().filter(vouched_for, away_since=None, stand_in="")

    def lapsed(self) -> Self:
        """Marked as present, but the process that vouched for them has stopped doing so."""
        return self.filter(away_since=None, seen_at__lt=timezone.now() - PRESENCE_LAPSE)


class Seat(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        Person, models.SET_NULL, null=True, related_name="seats", db_index=False
    )
    name = models.TextField(blank=True)
    level = models.CharField(max_length=10, choices=Level, blank=True, help_text="A computer's.")
    token = models.CharField(max_length=32, default=new_seat_token, help_text="Moves the seat.")

    seed = models.CharField(  # noqa: DJ001 - an empty seed is still a seed
        max_length=64, null=True, help_text="For the coming hand; null until the seat is ready."
    )
    invited = models.BooleanField(default=False, help_text="To a rematch, and yet to open it.")
    away_since = models.DateTimeField(null=True, default=timezone.now)
    seen_at = models.DateTimeField(
        default=timezone.now, help_text="Renewed while connected, without a new revision."
    )
    stand_in = models.CharField(max_length=5, choices=StandIn, blank=True)
    stand_in_since = models.DateTimeField(null=True)
    first_hand = models.PositiveIntegerField(
        default=1, help_text="The first hand that a latecomer played whole."
    )
    missed_turns = models.PositiveSmallIntegerField(
        default=0, help_text="Played by a stand-in, running. Counted only where it can forfeit."
    )
    missing_since = models.DateTimeField(null=True, help_text="The first of those turns.")
    has_moved = models.BooleanField(
        default=False, db_default=False, help_text="By themselves. Noted only where it can forfeit."
    )
    ruling = models.CharField(max_length=10, choices=Ruling, blank=True, db_default="", default="")
    untold = models.BooleanField(
        default=False, db_default=False, help_text="It forfeited, and they have not been back."
    )
    forfeited_at = models.PositiveIntegerField(null=True, help_text="The match's revision then.")
    stranger = models.BooleanField(default=False, help_text="Came by pairing or a public seat.")
    hides = models.JSONField(default=list, help_text="The seats whose names and phrases it hides.")
    ended_at = models.DateTimeField(null=True, help_text="The match's, to list a person's by.")

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_per_seat"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_each"),
        ]
        indexes = [models.Index(fields=["player", "ended_at", "invited"], name="seats_in_order")]

    def __str__(self) -> str:
        return f"seat {self.number} of match {self.match_id}"

    @property
    def team(self) -> int:
        return rules.team_of(self.number)

    @property
    def is_person(self) -> bool:
        return not self.level

    @property
    def void(self) -> bool:
        return self.ruling in (Ruling.VOID, Ruling.CALLED_OFF)

    @property
    def present(self) -> bool:
        return not self.is_person or self.away_since is None

    @property
    def played_by_computer(self) -> bool:
        return bool(self.level or self.stand_in)

    @property
    def playing(self) -> bool:
        """A person who is there, and playing for themselves."""
        return self.present and not self.played_by_computer

    @property
    def has_no_say(self) -> bool:
        """Whether the table deals, and a partner resigns, without waiting for this seat.

        A person who ran out of time but is still connected keeps their say.
        """
        if self.stand_in == StandIn.CLOCK:
            return not self.present
        return self.played_by_computer

    @property
    def is_vacant(self) -> bool:
        """Whether a latecomer may ask for it."""
        return bool(self.level) or self.stand_in == StandIn.LEFT

    @property
    def forfeited(self) -> bool:
        return self.forfeited_at is not None

    def may_hide(self, other: "Seat") -> bool:
        is_another_person = other.is_person and other.number != self.number
        return is_another_person and (self.stranger or other.stranger)

    def earned_the_result(self, match: Match) -> bool:
        """A latecomer wins or loses a match only by playing half of its hands."""
        missed = self.first_hand - 1
        return 2 * missed <= len(match.scores)

    @property
    def ready(self) -> bool:
        return self.has_no_say or self.seed is not None


class HandQuerySet(models.QuerySet["Hand"]):
    def finished(self) -> Self:
        return self.filter(sheets__isnull=False)

    def revealed(self) -> Self:
        """Those whose cards may be shown."""
        return self.finished().exclude(match__sealed_until__gt=timezone.now())


class Hand(models.Model):
    """Made with its secret before anyone sends a seed; it has a `start` once it is dealt."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1.")
    secret = models.CharField(max_length=64, default=new_secret)
    seeds = models.JSONField(null=True, help_text="Null if it began from a set position.")
    start = models.JSONField(null=True)
    sheets = models.JSONField(null=True, help_text="Each team's score sheet, once it is over.")
    hinted = models.BooleanField(db_default=False, default=False, help_text="A hint was given.")

    objects = HandQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_per_hand")]

    def __str__(self) -> str:
        return f"hand {self.number} of match {self.match_id}"

    @property
    def commitment(self) -> str:
        return rules.commitment_to(bytes.fromhex(self.secret))

    @property
    def standing(self) -> Standing:
        """Of the match, before this hand."""
        return self.match.standing_before(self.number)

    def lead_of(self, team: int) -> int:
        """By how much the team won this finished hand."""
        return int(self.sheets[team]["total"] - self.sheets[1 - team]["total"])

    @property
    def proof(self) -> dict[str, object] | None:
        """What proves the deal. It holds the secret, so there is none until the hand is over."""
        if self.sheets is None or self.seeds is None:
            return None
        return rules.write_proof(bytes.fromhex(self.secret), self.seeds)


class Move(models.Model):
    """Every move as it was made, `undo` included; replaying them gives the position."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField(help_text="The match's version after this move.")
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="moves")
    seat = models.PositiveSmallIntegerField()
    notation = models.TextField()
    by_computer = models.BooleanField()
    strategy = models.CharField(
        max_length=30, blank=True, db_default="", help_text="A computer's level and version."
    )

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["match", "version"], name="one_per_version")]

    def __str__(self) -> str:
        return f"move {self.version} of match {self.match_id}"


class Share(models.Model):
    """Whoever has the token may replay the match. It goes when its maker's data is deleted."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_share_token)
    maker = models.ForeignKey(Person, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField(help_text="Where the link's visitors look on from.")

    def __str__(self) -> str:
        return f"link to match {self.match_id}"

    def get_absolute_url(self) -> str:
        return reverse("games:shared", args=[self.token])
