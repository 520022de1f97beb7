from datetime import timedelta
from secrets import token_urlsafe

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models import Match, Mode, WithSettings
from games.people import Person

from ..members.models import Room
from ..real_cards.models import Pad

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 128
MOST_ROUNDS = 20
BETWEEN_ROUNDS = timedelta(minutes=1)
"""Where the next one starts by itself."""


class Partners(models.TextChoices):
    CHANGING = "changing", _("New each round")
    FIXED = "fixed", _("Fixed pairs")


class Odd(models.TextChoices):
    """What becomes of whoever is left over when the tables have been filled."""

    COMPUTER = "computer", _("A computer fills in")
    BYE = "bye", _("They sit a round out")


class Tournament(WithSettings):
    code = models.CharField(max_length=6, unique=True)
    title = models.TextField()
    language = models.CharField(max_length=10, help_text="For the link's preview.")
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="tournaments")
    token = models.CharField(max_length=43, default=token_urlsafe, help_text="Makes an organiser.")

    partners = models.CharField(max_length=8, choices=Partners, help_text="In 2 vs 2.")
    odd = models.CharField(max_length=8, choices=Odd)
    same_cards = models.BooleanField()
    real_cards = models.BooleanField(default=False, help_text="Its tables get pads, not matches.")
    round_count = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField(null=True, help_text="A round's time limit.")
    automatic = models.BooleanField(help_text="Whether the next round starts by itself.")

    due_at = models.DateTimeField(null=True, db_index=True, help_text="When it next needs work.")
    active_at = models.DateTimeField(default=timezone.now)

    def get_absolute_url(self) -> str:
        return reverse("lobby:tournament", args=[self.code])

    @property
    def topic(self) -> str:
        return topic_of(self.pk)

    @property
    def has_fixed_pairs(self) -> bool:
        return self.mode == Mode.TWO_VS_TWO and self.partners == Partners.FIXED

    @property
    def has_changing_partners(self) -> bool:
        return self.mode == Mode.TWO_VS_TWO and self.partners == Partners.CHANGING


def topic_of(tournament_id: int) -> str:
    return f"tournament.{tournament_id}"


class Organiser(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="organisers")
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    name = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "person"], name="organises_once")
        ]


class Entrant(models.Model):
    """A line of the standings: one player, or a fixed pair, with whoever they have replaced."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    token = models.CharField(max_length=43, default=token_urlsafe, help_text="Invites a partner.")


class Out(models.TextChoices):
    """Why a player is not drawn."""

    LEFT = "left"
    REMOVED = "removed"
    """By an organiser, so that only an organiser can bring them back."""
    REPLACED = "replaced"
    """By a substitute, or by another player on their phone. The row is only their past."""


class Player(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="players")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="players")
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    name = models.TextField(blank=True)
    out = models.CharField(max_length=8, choices=Out, blank=True)
    token = models.CharField(
        max_length=43, default=token_urlsafe, help_text="Of their private link."
    )

    namesake = 1
    """A `Board` sets it: 2 for the second of this name."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "person"],
                condition=~models.Q(out=Out.REPLACED),
                name="enters_once",
            )
        ]

    @property
    def label(self) -> str:
        name = self.name or str(_("Someone"))
        return f"{name} ({self.namesake})" if self.namesake > 1 else name


class Round(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    secrets = models.JSONField(null=True, help_text="By hand, if it is on the same cards.")
    started_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, help_text="All its tables ended, and are unsealed.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_per_round")
        ]


class RoundTable(models.Model):
    """One table of a round. Its result, by team, outlasts its match or its pad."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    pad = models.OneToOneField(Pad, models.SET_NULL, null=True, related_name="+")
    scores = models.JSONField(default=list, help_text="Of each hand, as it was played.")
    points = models.JSONField(null=True)
    victory_points = models.JSONField(null=True, help_text="Null until it has ended.")
    corrected = models.BooleanField(default=False)
    settled = models.BooleanField(default=False, help_text="By an organiser, so no pad changes it.")

    class Meta:
        ordering = ["number"]

    @property
    def over(self) -> bool:
        return self.victory_points is not None

    @property
    def figures(self) -> dict[str, list[int] | None]:
        """As the note of a correction keeps them."""
        return {"points": self.points, "victory_points": self.victory_points}


class Place(models.Model):
    """Where a player is in a round. With no table, it is a bye."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="places", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="places")
    table = models.ForeignKey(RoundTable, models.CASCADE, null=True, related_name="places")
    seat = models.PositiveSmallIntegerField(default=0)
    absent = models.BooleanField(default=False, help_text="It scores nothing for them.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "player"], name="one_table_each")]


class Event(models.TextChoices):
    CORRECTED = "corrected"
    ENDED = "ended"
    LEFT = "left"
    REMOVED = "removed"
    BACK = "back"
    REPLACED = "replaced"
    NEW_PHONE = "new_phone"
    PLANNED = "planned"
    ABANDONED = "abandoned"
    ORGANISES = "organises"
    RENAMED = "renamed"


class Note(models.Model):
    """A change that everyone is shown. It holds no name, so that a deleted one goes from it too."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="notes")
    event = models.CharField(max_length=10, choices=Event)
    organiser = models.ForeignKey(Organiser, models.CASCADE, null=True, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    substitute = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    table = models.ForeignKey(RoundTable, models.CASCADE, null=True, related_name="+")
    figures = models.JSONField(default=dict)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]
