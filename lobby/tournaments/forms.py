from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games import wording
from games.models import MatchSettings, Mode
from games.rules import fields_of
from games.rules.match import MATCH_LENGTHS, VICTORY_POINTS

from ..choices import Choice
from ..forms import CLOCKS, SettingsForm
from ..number_fields import PointsField
from ..text_fields import NAME_LENGTH, TITLE_LENGTH, LineField, NameField
from .listed import LONGEST_NAME
from .models import MOST_ROUNDS, Odd, Partners, Tournament

MOST_MINUTES = 240
LONGEST_LIST, MOST_LINES = 12_000, 400


class Tick(Choice):
    """A box whose value is `true`."""

    def __init__(self, label: Any) -> None:
        super().__init__(label, [("true", ""), ("false", "")], "true".__eq__)
        self.error_messages["invalid_choice"] = _("“%(value)s” is not true or false.")


def _count(label: Any, most: int, fault: Any) -> forms.IntegerField:
    messages = dict.fromkeys(["invalid", "min_value", "max_value"], fault)
    return forms.IntegerField(
        label=label, required=False, min_value=1, max_value=most, error_messages=messages
    )


class PlanForm(forms.Form):
    """What an organiser may change at any time."""

    title = LineField(
        label=_("The tournament’s name"),
        max_length=TITLE_LENGTH,
        error_messages={"required": _("Give the tournament a name.")},
    )
    rounds = _count(_("Rounds"), MOST_ROUNDS, _("The rounds must be a number from 1 to 20."))
    minutes = _count(
        _("A round’s time limit, in minutes (optional)"),
        MOST_MINUTES,
        _("The time limit must be a number of minutes from 1 to 240, or empty."),
    )
    odd = Choice(_("If someone is left over"), Odd.choices)
    automatic = Tick(_("Start each next round by itself, a minute after the last table ends"))

    @classmethod
    def of(cls, tournament: Tournament, data: Any = None) -> "PlanForm":
        names = "title", "minutes", "odd", "automatic"
        initial = {name: getattr(tournament, name) for name in names}
        return cls(data, initial=initial | {"rounds": tournament.round_count})

    def apply_to(self, tournament: Tournament) -> None:
        chosen = self.cleaned_data
        tournament.title, tournament.minutes = chosen["title"], chosen["minutes"]
        tournament.round_count = chosen["rounds"] or self.initial["rounds"]
        tournament.odd = chosen["odd"] or self.initial["odd"]
        tournament.automatic = bool(chosen["automatic"])


class TournamentForm(PlanForm, SettingsForm):
    defaults = SettingsForm.defaults | {"hands": 2, "partners": Partners.CHANGING.value}

    name = NameField()
    hands = Choice(
        _("A round is a match of"),
        lambda: [(n, wording.length(None, n)) for n in MATCH_LENGTHS],
        int,
    )
    partners = Choice(_("Partners, in 2 vs 2"), Partners.choices)
    same_cards = Tick(_("The same cards at every table"))
    real_cards = Choice(
        _("Cards"), [("false", _("On phones")), ("true", _("Real cards"))], "true".__eq__
    )
    clock = Choice(_("Turn clock"), CLOCKS, int)
    room = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, initial: dict[str, Any]) -> None:
        usual = {"rounds": 3, "odd": Odd.COMPUTER.value, "clock": "", "real_cards": "false"}
        super().__init__(data, {}, initial=usual | initial)
        self.initial = {key: value for key, value in self.initial.items() if key != "opening"}

    @staticmethod
    def like(chosen: MatchSettings) -> dict[str, Any]:
        """The initial choices of a room's game."""
        return {
            **fields_of(chosen.rules),
            "mode": Mode(chosen.mode).value,
            "clock": chosen.clock or "",
        }

    def clean(self) -> dict[str, Any]:
        chosen = super().clean()
        if not self.errors and not chosen["hands"]:
            raise forms.ValidationError(_("A round is a match of 1 to 4 hands, and has no target."))
        if chosen.get("real_cards") and (chosen.get("same_cards") or chosen.get("clock")):
            raise forms.ValidationError(
                _("With real cards there can be no turn clock, and no same cards at every table.")
            )
        return chosen

    def tournament(self) -> Tournament:
        """Unsaved."""
        chosen = self.cleaned_data
        tournament = Tournament(partners=chosen["partners"], same_cards=bool(chosen["same_cards"]))
        tournament.settings, tournament.real_cards = self.settings, bool(chosen["real_cards"])
        self.apply_to(tournament)
        return tournament


class EntryForm(forms.Form):
    name = LineField(
        label=_("Your name"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "given-name"}),
        error_messages={"required": _("Type your name, so that the others can find you.")},
    )


class RenameForm(forms.Form):
    name = LineField(
        label=_("Name"),
        max_length=LONGEST_NAME,
        error_messages={"required": _("Type their name first.")},
    )


class ListForm(forms.Form):
    names = forms.CharField(
        label=_("Names"),
        max_length=LONGEST_LIST,
        widget=forms.Textarea({"rows": 8, "autocapitalize": "words", "spellcheck": "false"}),
        error_messages={
            "required": _("Type or paste some names first."),
            "max_length": _("That list is too long. Paste it in parts."),
        },
    )
    checked = forms.CharField(required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        # With it, a browser would cut a long list short without a word.
        del self.fields["names"].widget.attrs["maxlength"]

    def clean_names(self) -> str:
        text: str = self.cleaned_data["names"]
        if sum(bool(line.strip()) for line in text.splitlines()) > MOST_LINES:
            raise forms.ValidationError(self.fields["names"].error_messages["max_length"])
        return text


class ResultForm(forms.Form):
    """The page's form posts as `questioned` the odd points that it has asked about, or "no"."""

    ours = PointsField(widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}))
    theirs = PointsField(widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}))
    victory = forms.TypedChoiceField(
        label=_("Victory points"),
        required=False,
        coerce=int,
        empty_value=None,
        choices=[
            ("", _("As the points give")),
            *((n, f"{n} × {VICTORY_POINTS - n}") for n in range(VICTORY_POINTS, -1, -1)),
        ],
    )
    counts_for_all = Tick(_("Count it for those who did not play, too"))

    questioned = "no"

    def clean(self) -> None:
        if not self.errors and any(each % 5 for each in self.points):
            self.questioned = " ".join(map(str, self.points))
            if self.data.get("questioned", self.questioned) != self.questioned:
                raise forms.ValidationError(
                    _("Are these right? Scores end in 0 or 5. If they are, save them again.")
                )

    @property
    def points(self) -> list[int]:
        return [self.cleaned_data["ours"], self.cleaned_data["theirs"]]

    @property
    def victory_points(self) -> list[int] | None:
        ours = self.cleaned_data["victory"]
        return None if ours is None else [ours, VICTORY_POINTS - ours]
