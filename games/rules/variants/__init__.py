"""The five games, and how one is chosen by its name and house rules."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from ..ruleset import SWITCHES, Rules, Setting
from .aberto import OPEN as OPEN
from .burraco import BURRACO
from .fechado import CLOSED
from .stbl import STBL
from .tranca import TRANCA

GAMES = {game.name: game for game in (OPEN, CLOSED, STBL, TRANCA, BURRACO)}


class UnknownRulesError(ValueError):
    """The message names what is unknown, and what is known."""


def read_rules(name: object = OPEN.name, house: object = None) -> Rules:
    """A game by its name, changed by house rules such as `{"jokers": 0}`."""
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise UnknownRulesError(f"The rules {name!r:.40} are unknown. Use {_one_of(GAMES)}.")
    if house is None or house == {}:
        return game
    if not isinstance(house, Mapping):
        raise UnknownRulesError('"house" must be an object of switches, such as {"jokers": 0}.')
    for switch in house:
        if switch in SWITCHES and switch not in game.switches:
            raise UnknownRulesError(
                f"The game {game.name} does not take {switch}. It takes {_one_of(game.switches)}."
            )
    return _changed(game, frozenset((each, read_setting(each, house[each])) for each in house))


@cache
def _changed(game: Rules, house: frozenset[tuple[str, Any]]) -> Rules:
    """Cached, so that the tables that a `Rules` works out are shared."""
    return replace(game, **dict(house))


def read_setting(switch: str, value: object) -> Setting:
    """A switch's setting, from JSON or from the text of a form or a flag."""
    if switch not in SWITCHES:
        raise UnknownRulesError(f"The switch {switch!r:.40} is unknown. Use {_one_of(SWITCHES)}.")
    # Comparing text tells false from 0, which Python holds equal.
    settings = {json.dumps(setting): setting for setting in SWITCHES[switch]}
    text = str(value).strip().lower()
    if text not in settings:
        raise UnknownRulesError(f"{switch} cannot be {value!r:.40}. Use {_one_of(settings)}.")
    return settings[text]


def fields_of(rules: Rules) -> dict[str, str]:
    """What a form or a query sends to choose these rules."""
    house = {switch: json.dumps(setting) for switch, setting in rules.house.items()}
    return {"rules": rules.name, **house}


def _one_of(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last
