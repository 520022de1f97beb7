"""A form's radio buttons and boxes, each with the games in which it is shown.

`settings.js` follows the game that is chosen by these alone, so the browser knows no game.
"""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from games import wording
from games.rules import GAMES, SWITCHES, Rules


class Choice(forms.TypedChoiceField):
    """Radio buttons that a post may leave out."""

    widget = forms.RadioSelect

    def __init__(self, label: Any, choices: Any, coerce: Any = str) -> None:
        super().__init__(
            label=label, choices=choices, coerce=coerce, required=False, empty_value=None
        )

    def to_python(self, value: Any) -> Any:
        # A chat app may take a full stop for part of a link, or add its own query after a "?".
        return super().to_python(value and value.partition("?")[0].strip().rstrip(".").lower())


class Words(NamedTuple):
    text: Any
    games: list[str]


class Option(NamedTuple):
    value: str
    words: list[Words]
    """Games may have their own."""
    is_usual: bool = False
    """Whether it is chosen when a change of game takes the chosen one away."""

    @property
    def games(self) -> list[str]:
        return [game for each in self.words for game in each.games]


class Group(NamedTuple):
    field: forms.BoundField
    options: list[Option]

    @property
    def games(self) -> list[str]:
        return [game for game in GAMES if any(game in each.games for each in self.options)]


def games_where(holds: Callable[[Rules], Any]) -> list[str]:
    return [name for name, game in GAMES.items() if holds(game)]


def group_of(
    field: forms.BoundField, offered: Callable[[Rules], Iterable[Any]], usual: Iterable[Any] = ()
) -> Group:
    """The field's own choices, each shown in the games that offer it."""
    options = []
    for radio in field:
        value = radio.data["value"]
        games = [name for name, game in GAMES.items() if value in offered(game)]
        options.append(Option(str(value), [Words(radio.choice_label, games)], value in usual))
    return Group(field, options)


def switch_field(switch: str) -> Choice:
    """Any setting may be posted, though the page offers only those that make a house rule."""
    settings = [json.dumps(each) for each in SWITCHES[switch]]
    field = Choice(wording.GAME_SWITCHES.get(switch, ""), [(each, each) for each in settings])
    field.error_messages["invalid_choice"] = _(
        "The house rule %(switch)s cannot be “%(value)s”. Use %(settings)s."
    ) % {"switch": switch, "value": "%(value)s", "settings": " / ".join(settings)}
    return field


def switch_group(field: forms.BoundField) -> Group:
    """With one option it is a box to tick."""
    takers, options = games_where(lambda game: field.name in game.switches), []
    for setting in wording.SETTINGS[field.name]:
        games_by_text: dict[str, list[str]] = {}
        for game in takers:
            text = wording.settings_in_words(field.name, GAMES[game].terms)[setting]
            games_by_text.setdefault(str(text), []).append(game)
        options.append(Option(json.dumps(setting), list(map(Words._make, games_by_text.items()))))
    as_usual = (
        [Option("", [Words(_("As usual"), takers)], is_usual=True)] if len(options) > 1 else []
    )
    return Group(field, as_usual + options)
