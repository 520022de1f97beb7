"""The forms that choose a match's settings."""

import difflib
import json
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from games import rules, wording
from games.models import Level, MatchSettings, Mode
from games.rules import fields_of
from games.visitors import person_of

from .ratings.choice import plays_rated
from .seating.gate import is_waiting
from .text_fields import NameField, last_name

CLOCKS = [("", _("Off")), (30, _("30 s")), (60, _("1 min")), (120, _("2 min"))]

_RULES_KEY = "rules"
_OTHER_FIELDS = {"csrfmiddlewaretoken", "ticket", "lang", "name", "level", "clock"}


class _Choice(forms.TypedChoiceField):
    """Radio buttons that a post may leave out."""

    widget = forms.RadioSelect

    def __init__(self, label: Any, choices: Any, coerce: Any = str) -> None:
        super().__init__(
            label=label, choices=choices, coerce=coerce, required=False, empty_value=None
        )

    def to_python(self, value: Any) -> Any:
        # A chat app may take a full stop for part of a link, or add its own query after a "?".
        return super().to_python(value and value.partition("?")[0].strip().rstrip(".").lower())


def _targets() -> list[tuple[int, str]]:
    """Called for each page, since the language decides between 1,500 and 1.500."""
    return [(target, number_format(target, force_grouping=True)) for target in rules.OPEN.targets]


def _switch_field(switch: str) -> _Choice:
    """Any setting may be posted, though the page offers only those that make a house rule."""
    labels = wording.SETTINGS[switch]
    settings = [(json.dumps(each), labels.get(each, "")) for each in rules.SWITCHES[switch]]
    field = _Choice(wording.GAME_SWITCHES.get(switch, ""), [("", _("As usual")), *settings])
    field.error_messages["invalid_choice"] = _(
        "The house rule %(switch)s cannot be “%(value)s”. Use %(settings)s."
    ) % {"switch": switch, "value": "%(value)s", "settings": " / ".join(dict(settings))}
    return field


class GameForm(forms.Form):
    """One of the three games, with no house rules."""

    rules = _Choice(_("Game"), wording.GAME_LABELS.items())

    @property
    def game(self) -> str:
        return str(self.cleaned_data["rules"] or rules.OPEN.name)

    def games(self) -> list[tuple[Any, Any]]:
        """Each game's radio button, and the line that tells it from the others."""
        return [(radio, wording.GAME_WORDS[radio.data["value"]].line) for radio in self["rules"]]


class SettingsForm(GameForm):
    """Makes a `MatchSettings`. A post that names no rules is open buraco with no house rules."""

    mode = _Choice(_("Players"), Mode.choices)
    target = _Choice(_("Play to"), _targets, int)

    def __init__(self, data: Any, fallbacks: dict[str, Any], **options: Any) -> None:
        """`fallbacks` fill in what a post leaves out, apart from the rules."""
        super().__init__(data, **options)
        self.fallbacks = fallbacks
        self.fields |= {switch: _switch_field(switch) for switch in rules.SWITCHES}
        self.initial = dict.fromkeys(rules.SWITCHES, "") | fallbacks | dict(self.initial)

    @property
    def settings(self) -> MatchSettings:
        chosen = self.cleaned_data
        house = {switch: chosen[switch] for switch in rules.SWITCHES if chosen[switch]}
        in_force = rules.read_rules(self.game, house)
        return MatchSettings(in_force, Mode(chosen["mode"]), chosen["target"], chosen.get("clock"))

    def game_switches(self) -> list[forms.BoundField]:
        return [self[switch] for switch in wording.GAME_SWITCHES]

    def other_switches(self) -> list[tuple[forms.BoundField, str, Any]]:
        """Each as a box to tick: its field, what it posts, and its words."""
        return [
            (self[switch], json.dumps(setting), words)
            for switch, labels in wording.SETTINGS.items()
            if switch not in wording.GAME_SWITCHES
            for setting, words in labels.items()
        ]

    def house_rules(self) -> int:
        """How many are shown as chosen."""
        return sum(bool(self[switch].value()) for switch in rules.SWITCHES)

    def clean(self) -> dict[str, Any]:
        for name, fallback in self.fallbacks.items():
            if self.cleaned_data.get(name) is None:
                self.cleaned_data[name] = fallback
        for name in sorted(self.data.keys() - self.fields.keys() - _OTHER_FIELDS):
            # Other fields in a post that names no rules have always been ignored.
            if "rules" in self.data or difflib.get_close_matches(name[:40], rules.SWITCHES, 1, 0.8):
                raise forms.ValidationError(
                    _("There is no house rule called “%(name)s”. They are: %(switches)s."),
                    params={"name": name[:40], "switches": ", ".join(rules.SWITCHES)},
                )
        return self.cleaned_data


class RememberedForm(SettingsForm):
    """Starts from the visitor's last choices. Both forms share the last choice of rules."""

    session_key: ClassVar[str]
    defaults: ClassVar[dict[str, Any]]
    suggestions: ClassVar[dict[str, Any]] = {}
    """Preselected for a visitor who has not chosen yet, where that is not the default."""

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        last = request.session.get(self.session_key, {})
        self.last_rules = request.session.get(_RULES_KEY, fields_of(rules.OPEN))
        initial = self.suggestions | last | self.last_rules
        super().__init__(
            data, self.defaults | last, initial=initial, auto_id=f"{self.session_key}-%s"
        )
        self.request = request

    def remember(self) -> None:
        choices = {name: self.cleaned_data[name] for name in self.defaults}
        self.request.session[self.session_key] = choices
        if self.cleaned_data["rules"] or self.settings.rules.house:
            self.request.session[_RULES_KEY] = fields_of(self.settings.rules)


class QuickMatchForm(RememberedForm):
    session_key = "quick"
    defaults = {"mode": "1v1", "level": "medium", "target": 1500}
    suggestions = {"mode": "2v2"}

    level = _Choice(_("Level"), Level.choices)
    rated = _Choice(_("Rated"), [("true", ""), ("false", "")], "true".__eq__)
    unrated = forms.BooleanField(required=False)
    """For this match alone. Posted by a form that does not show the choice."""

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        super().__init__(request, data)
        self.fields["rated"].error_messages["invalid_choice"] = _(
            "“rated” cannot be “%(value)s”. Use true / false."
        )
        # This choice is the person's, on all their browsers, so it is not in the session.
        self.fallbacks["rated"] = plays_rated(person_of(request))
        self.initial = {**self.initial, "rated": json.dumps(self.fallbacks["rated"])}

    @cached_property
    def is_waiting(self) -> bool:
        return is_waiting(person_of(self.request))


class RoomForm(RememberedForm):
    session_key = "room"
    defaults = {"mode": "2v2", "target": 3000}

    name = NameField()
    clock = _Choice(_("Turn clock"), CLOCKS, int)

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        super().__init__(request, data)
        self.initial = {**self.initial, "name": last_name(request), "clock": ""}


class FindForm(GameForm):
    """The way into pairing. It starts from the visitor's last choices."""

    mode = _Choice(_("Players"), Mode.choices)
    name = NameField()

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        game = request.session.get(_RULES_KEY, {}).get("rules", rules.OPEN.name)
        initial = {"rules": game, "mode": Mode.ONE_VS_ONE} | request.session.get("find", {})
        super().__init__(data, initial=initial | {"name": last_name(request)})
        self.request = request

    @property
    def chosen_mode(self) -> Mode:
        return Mode(self.cleaned_data["mode"] or Mode.ONE_VS_ONE)

    def remember(self) -> None:
        self.request.session["find"] = {"rules": self.game, "mode": self.chosen_mode.value}

    def clean(self) -> dict[str, Any]:
        if any(self.data.get(switch) for switch in rules.SWITCHES):
            raise forms.ValidationError(
                _("Pairing is under the usual rules. For house rules, open a room.")
            )
        return self.cleaned_data


class RoomSettingsForm(SettingsForm):
    """For the host, until the deal."""

    clock = _Choice(_("Turn clock"), CLOCKS, int)

    def __init__(self, now: MatchSettings, data: Any = None) -> None:
        initial = {**fields_of(now.rules), "clock": now.clock or ""}
        fallbacks = {"mode": now.mode.value, "target": now.target}
        super().__init__(data, fallbacks, initial=initial, auto_id="settings-%s")
