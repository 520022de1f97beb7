"""Which buraco is played: one of three games, and any house rules."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias, TypedDict, cast

from .cards import DECK, JOKER, POINTS, Card, Cards, points_of

Setting: TypeAlias = bool | int

SWITCHES: dict[str, tuple[Setting, ...]] = {
    "sets": (False, True),
    "closed_pile": (False, True),
    "clean_to_go_out": (True, False),
    "jokers": (DECK.count(JOKER), 0),
    "joker_points": (POINTS[JOKER], 20),
    "throw_back": (True, False),
    "forgive_morto": (False, True),
}
"""What each switch can be set to, open buraco's setting first."""


class UnknownRulesError(ValueError):
    """The message names what is unknown, and what is known."""


class RulesView(TypedDict):
    name: str
    sets: bool
    closed_pile: bool
    clean_to_go_out: bool
    jokers: int
    joker_points: int
    throw_back: bool
    forgive_morto: bool


@dataclass(frozen=True, slots=True)
class Rules:
    name: str = "open"
    """The game that the house rules start from: a key of `GAMES`."""
    sets: bool = False
    """Whether cards of one rank are a meld."""
    closed_pile: bool = False
    """Whether only the pile's top card shows, and taking the pile means putting that card down."""
    clean_to_go_out: bool = True
    """Whether the canastra that lets a team go out must be clean."""
    jokers: int = DECK.count(JOKER)
    joker_points: int = POINTS[JOKER]
    throw_back: bool = True
    """Whether a lone card taken from an open pile may be discarded in the same turn."""
    forgive_morto: bool = False
    """Whether a team is spared the penalty for a morto that was no longer there to take."""

    @property
    def house(self) -> dict[str, Setting]:
        """The switches that differ from the game's own."""
        game = GAMES[self.name]
        return {
            switch: getattr(self, switch)
            for switch in SWITCHES
            if getattr(self, switch) != getattr(game, switch)
        }

    @property
    def deck(self) -> Cards:
        return DECK[: DECK.index(JOKER) + self.jokers]

    def points_of(self, cards: Iterable[Card]) -> int:
        return points_of(cards, self.joker_points)

    def view(self) -> RulesView:
        return cast(RulesView, {key: getattr(self, key) for key in ("name", *SWITCHES)})


OPEN = Rules("open")
GAMES = {
    "open": OPEN,
    "closed": Rules("closed", sets=True, closed_pile=True, clean_to_go_out=False),
    "stbl": Rules("stbl", closed_pile=True),
}


def read_rules(name: object = OPEN.name, house: object = None) -> Rules:
    """A game by its name, changed by house rules such as `{"jokers": 0}`."""
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise UnknownRulesError(f"The rules {name!r:.40} are unknown. Use {_one_of(GAMES)}.")
    if house is None or house == {}:
        return game
    if not isinstance(house, Mapping):
        raise UnknownRulesError('"house" must be an object of switches, such as {"jokers": 0}.')
    changes: dict[str, Any] = {switch: read_setting(switch, house[switch]) for switch in house}
    return replace(game, **changes)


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
    return f"{', '.join(others)} or {last}"
