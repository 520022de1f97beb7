"""The forms that choose a match's settings."""

import difflib
import json
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest
from django.utils.formats import number_format
from django.utils.text import get_text_list
from django.utils.translation import gettext_lazy as _

from games import rules, wording
from games.levels import levels_in, strongest_level
from games.models import Level, MatchSettings, Mode
from games.rules import fields_of
from games.rules.match import MATCH_LENGTHS
from games.visitors import person_of

from .choices import Choice, Group, group_of, switch_field, switch_group
from .own_game import last_rules, remember_rules
from .ratings.choice import plays_rated
from .seating.gate import is_waiting
from .text_fields import NameField, last_name

CLOCKS = [("", _("Off")), (30, _("30 s")), (60, _("1 min")), (120, _("2 min"))]

_KNOWN_FIELDS = {
    *("csrfmiddlewaretoken", "ticket", "lang", "name"),
    *("mode", "level", "clock", "target", "hands", *rules.SWITCHES),
}


def _written(target: int) -> str:
    return number_format(target, force_grouping=True)


def _targets() -> list[tuple[int, str]]:
    """Called for each page, since the language decides between 1,500 and 1.500."""
    targets = {target for game in rules.GAMES.values() for target in game.targets}
    return [(target, _written(target)) for target in sorted(targets)]


def _lengths() -> list[tuple[int | str, Any]]:
    return [("", _("To a target")), *((each, wording.length(None, each)) for each in MATCH_LENGTHS)]


class GameForm(forms.Form):
    """One of the games."""

    rules = Choice(_("Game"), wording.GAME_LABELS.items())

    @property
    def game(self) -> str:
        return str(self.cleaned_data["rules"] or rules.OPEN.name)

    @property
    def shown_game(self) -> str:
        """The one whose choices the page begins with."""
        name = self.cleaned_data.get("rules") if self.is_bound else self.initial.get("rules")
        return str(name or rules.OPEN.name)

    def games(self) -> list[tuple[Any, Any]]:
        """Each game's radio button, and the line that tells it from the others."""
        return [(radio, wording.GAME_WORDS[radio.data["value"]].line) for radio in self["rules"]]

    def _refuse_unknown_fields(self) -> None:
        for name in sorted(self.data.keys() - _KNOWN_FIELDS - self.fields.keys()):
            # Other fields in a post that names no rules have always been ignored.
            if "rules" in self.data or difflib.get_close_matches(name[:40], rules.SWITCHES, 1, 0.8):
                raise forms.ValidationError(
                    _("There is no house rule called “%(name)s”. They are: %(switches)s."),
                    params={"name": name[:40], "switches": ", ".join(rules.SWITCHES)},
                )


class UsualRulesForm(GameForm):
    """A post that starts a game which everyone plays alike."""

    def clean(self) -> dict[str, Any]:
        for name in ("hands", *rules.SWITCHES):
            if self.data.get(name):
                raise forms.ValidationError(
                    _("This is played under the usual rules. For “%(name)s”, open a room."),
                    params={"name": name},
                )
        self._refuse_unknown_fields()
        return self.cleaned_data


class SettingsForm(GameForm):
    """Makes a `MatchSettings`. A post that names no rules is open buraco with no house rules."""

    defaults: ClassVar[dict[str, Any]] = {"mode": "2v2", "target": 3000, "hands": None}

    mode = Choice(_("Players"), Mode.choices)
    hands = Choice(_("Length"), _lengths, int)
    target = Choice(_("Play to"), _targets, int)

    def __init__(self, data: Any, fallbacks: dict[str, Any], **options: Any) -> None:
        """`fallbacks` fill in what a post leaves out, apart from the rules."""
        super().__init__(data, **options)
        self.fallbacks = self.defaults | fallbacks
        self.fields |= {switch: switch_field(switch) for switch in rules.SWITCHES}
        self.fields["hands"].error_messages["invalid_choice"] = _(
            "“hands” cannot be “%(value)s”. Use 1, 2, 3 or 4."
        )
        initial = self.fallbacks | dict(self.initial)
        initial["hands"] = initial["hands"] or ""
        self.initial = self._suited(initial, rules.GAMES[initial.get("rules", rules.OPEN.name)])

    @property
    def settings(self) -> MatchSettings:
        chosen = self.cleaned_data
        house = {switch: chosen[switch] for switch in rules.SWITCHES if chosen[switch]}
        in_force, hands = rules.read_rules(self.game, house), chosen["hands"]
        target = None if hands else chosen["target"]
        return MatchSettings(in_force, Mode(chosen["mode"]), target, chosen.get("clock"), hands)

    def targets(self) -> Group:
        usual = {game.usual_target or self.defaults["target"] for game in rules.GAMES.values()}
        return group_of(self["target"], lambda game: game.targets, usual)

    def switches(self) -> list[Group]:
        return [switch_group(self[switch]) for switch in rules.SWITCHES]

    def house_rules(self) -> int:
        """How many are shown as chosen. A number of hands is one."""
        return sum(bool(self[name].value()) for name in ("hands", *rules.SWITCHES))

    def clean(self) -> dict[str, Any]:
        self._refuse_unknown_fields()
        if "rules" in self.errors:
            return self.cleaned_data
        game, posted = rules.GAMES[self.game], self.cleaned_data
        self._refuse_what_it_lacks(game)
        fallbacks = self._suited(self.fallbacks, game)
        has_opening = posted.get("opening") not in (None, "0")
        if posted.get("hands") and has_opening:
            raise forms.ValidationError(
                _("“opening” needs a target, so it cannot go with “hands”. Choose one of them.")
            )
        if "hands" in self.data or posted.get("target") or has_opening:
            fallbacks["hands"] = None
        return posted | {name: fallbacks[name] for name in fallbacks if posted.get(name) is None}

    def _suited(self, choices: dict[str, Any], game: rules.Rules) -> dict[str, Any]:
        """Choices made for one game, with the usual in place of any that this one lacks."""
        if choices["target"] in game.targets:
            return dict(choices)
        return choices | {"target": game.usual_target or self.defaults["target"]}

    def _refuse_what_it_lacks(self, game: rules.Rules) -> None:
        posted, name = self.cleaned_data, wording.title(game)
        for switch in rules.SWITCHES:
            if posted.get(switch) and switch not in game.switches:
                raise forms.ValidationError(
                    _("In %(game)s there is no house rule “%(name)s”. It takes: %(switches)s."),
                    params={"game": name, "name": switch, "switches": ", ".join(game.switches)},
                )
        if posted.get("target") not in (None, *game.targets) and not posted.get("hands"):
            targets = get_text_list([_written(target) for target in game.targets])
            raise forms.ValidationError(
                _("In %(game)s the target cannot be %(target)s. Play to %(targets)s."),
                params={"game": name, "target": posted["target"], "targets": targets},
            )


class RememberedForm(SettingsForm):
    """Starts from the visitor's last choices. Both forms share the last choice of rules."""

    session_key: ClassVar[str]
    suggestions: ClassVar[dict[str, Any]] = {}
    """Preselected for a visitor who has not chosen yet, where that is not the default."""

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        last = request.session.get(self.session_key, {})
        self.last_rules = last_rules(request)
        initial = self.suggestions | last | self.last_rules
        if "opening" in initial:  # It was chosen since, in the other form.
            initial["hands"] = None
        super().__init__(data, last, initial=initial, auto_id=f"{self.session_key}-%s")
        self.request = request

    def remember(self) -> None:
        choices = {name: self.cleaned_data[name] for name in self.defaults}
        self.request.session[self.session_key] = choices
        if self.cleaned_data["rules"] or self.settings.rules.house:
            remember_rules(self.request, self.settings.rules)


class QuickMatchForm(RememberedForm):
    session_key = "quick"
    defaults = {"mode": "1v1", "level": "medium", "target": 1500, "hands": None}
    suggestions = {"mode": "2v2"}

    level = Choice(_("Level"), Level.choices)
    rated = Choice(_("Rated"), [("true", ""), ("false", "")], "true".__eq__)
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

    def levels(self) -> Group:
        return group_of(self["level"], levels_in)

    def _suited(self, choices: dict[str, Any], game: rules.Rules) -> dict[str, Any]:
        level = choices["level"] if choices["level"] in levels_in(game) else strongest_level(game)
        return super()._suited(choices, game) | {"level": str(level)}

    def _refuse_what_it_lacks(self, game: rules.Rules) -> None:
        super()._refuse_what_it_lacks(game)
        if (level := self.cleaned_data.get("level")) not in (None, *levels_in(game)):
            raise forms.ValidationError(
                _("The level “%(level)s” does not play %(game)s yet. Choose another."),
                params={"level": Level(str(level)).label, "game": wording.title(game)},
            )

    @cached_property
    def is_waiting(self) -> bool:
        return is_waiting(person_of(self.request))


class RoomForm(RememberedForm):
    session_key = "room"

    name = NameField()
    clock = Choice(_("Turn clock"), CLOCKS, int)

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        super().__init__(request, data)
        self.initial = {**self.initial, "name": last_name(request), "clock": ""}


class FindForm(UsualRulesForm):
    """The way into pairing. It starts from the game that a link names, and the last choices."""

    mode = Choice(_("Players"), Mode.choices)
    name = NameField()

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        game = last_rules(request)["rules"]
        initial = {"rules": game, "mode": Mode.ONE_VS_ONE} | request.session.get("find", {})
        if request.GET.get("rules") in rules.GAMES:
            initial["rules"] = request.GET["rules"]
        super().__init__(data, initial=initial | {"name": last_name(request)})
        self.request = request

    @property
    def chosen_mode(self) -> Mode:
        return Mode(self.cleaned_data["mode"] or Mode.ONE_VS_ONE)

    def remember(self) -> None:
        self.request.session["find"] = {"rules": self.game, "mode": self.chosen_mode.value}


class RoomSettingsForm(SettingsForm):
    """For the host, until the deal."""

    clock = Choice(_("Turn clock"), CLOCKS, int)

    def __init__(self, now: MatchSettings, data: Any = None) -> None:
        initial = {**fields_of(now.rules), "clock": now.clock or ""}
        fallbacks = {"mode": now.mode.value, "target": now.target, "hands": now.hands}
        super().__init__(data, fallbacks, initial=initial, auto_id="settings-%s")
