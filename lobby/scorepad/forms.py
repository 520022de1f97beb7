"""Opening a pad, and changing what it was opened with."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models import Mode
from games.rules import fields_of

from ..forms import RememberedForm, SettingsForm
from ..members.models import Member, Room
from ..real_cards.models import Pad
from ..text_fields import TITLE_LENGTH, LineField

SEATS = ("us_1", "them_1", "us_2", "them_2")


def _side(label: Any, example: Any) -> LineField:
    return LineField(
        label=label,
        required=False,
        max_length=TITLE_LENGTH,
        widget=forms.TextInput({"autocomplete": "off", "placeholder": example}),
    )


class SidesForm(forms.Form):
    us = _side(_("Us"), _("Ana and Joe"))
    them = _side(_("Them"), _("Bea and Tom"))

    @property
    def names(self) -> list[str]:
        return [self.cleaned_data["us"], self.cleaned_data["them"]]


class NewPadForm(SidesForm, RememberedForm):
    session_key = "pad"


class ChangePadForm(SidesForm, SettingsForm):
    def __init__(self, pad: Pad, data: Any = None) -> None:
        fallbacks = {"mode": pad.mode, "target": pad.target, "hands": pad.length}
        names = {"us": pad.names[0], "them": pad.names[1]}
        super().__init__(data, fallbacks, initial=fields_of(pad.settings.rules) | names)
        self.pad = pad

    def clean(self) -> dict[str, Any]:
        return super().clean() | {"mode": self.pad.mode}


class RoomPadForm(SettingsForm):
    """It starts from the room's own game. Two players make it 1 vs 1."""

    def __init__(
        self, room: Room, members: Sequence[Member], data: Any, initial: dict[str, Any]
    ) -> None:
        fallbacks = {"target": room.target, "hands": room.length}
        super().__init__(data, fallbacks, initial=fields_of(room.settings.rules) | initial)
        self.members = {str(member.pk): member for member in members}
        named = [(key, each.numbered_name or _("Someone")) for key, each in self.members.items()]
        for seat in SEATS:
            self.fields[seat] = forms.ChoiceField(
                choices=[("", "…"), *sorted(named, key=lambda each: each[1].casefold())],
                required=False,
                error_messages={"invalid_choice": _("That person is no longer a member.")},
            )

    def valid_choices(self) -> dict[str, Any]:
        """For a form that goes on from this one."""
        self.full_clean()
        named = self.fields.keys() & self.cleaned_data.keys() & self.data.keys()
        return {name: self.cleaned_data[name] for name in named if self.cleaned_data[name]}

    def clean(self) -> dict[str, Any]:
        chosen = super().clean()
        ours, theirs = (list(filter(None, map(chosen.get, SEATS[team::2]))) for team in (0, 1))
        if len({*ours, *theirs}) < len(ours + theirs):
            raise forms.ValidationError(_("Someone is there twice. Choose each person once."))
        if not self.errors and not 0 < len(ours) == len(theirs):
            raise forms.ValidationError(_("Choose two people for each side, or one for each."))
        seated = [self.members[key] for two in zip(ours, theirs, strict=False) for key in two]
        mode = Mode.ONE_VS_ONE if len(seated) == 2 else Mode.TWO_VS_TWO
        return chosen | {"mode": mode, "seated": seated}
