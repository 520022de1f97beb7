"""The house rules, as `games.wording` tells them, and the table of victory points."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from typing import Any

from django import template
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games import wording
from games.rules import GAMES, OPEN, Match, Rules, read_rules
from games.rules.match import MATCH_LENGTHS, VICTORY_POINTS

from ..figures import figures, written

register = template.Library()

_BEYOND_ANY_TABLE = 100_000


@dataclass(frozen=True)
class HouseRule:
    switch: str
    rules: Rules
    """Some in which it is in force. Its words and figures follow them."""

    @property
    def label(self) -> str:
        return str(self._words.label)

    @property
    def explanation(self) -> str:
        return str(self._words.explanation) % self._figures

    @property
    def rulings(self) -> list[tuple[str, str]]:
        return [(str(asked), str(answer) % self._figures) for asked, answer in self._words.rulings]

    @property
    def games(self) -> str:
        games = _games_changed_by(self.switch, getattr(self.rules, self.switch))
        return str(get_text_list([wording.title(game) for game in games], _("and")))

    @property
    def picture(self) -> str | None:
        """The template that draws it, if someone has made one."""
        name = f"content/house/{self.switch}.html"
        try:
            get_template(name)
        except TemplateDoesNotExist:
            return None
        return name

    @property
    def _words(self) -> wording.RuleWords:
        return wording.rule_words(self.switch, self.rules.terms)[getattr(self.rules, self.switch)]

    @property
    def _figures(self) -> dict[str, str]:
        setting = getattr(self.rules, self.switch)
        usual = getattr(GAMES[self.rules.name], self.switch)
        return figures(self.rules) | {"setting": written(setting), "usual": written(usual)}


@register.simple_tag
def house_rules() -> list[HouseRule]:
    """Each of them, alone in the first game that takes it. Those that only mix games come last."""
    return [
        HouseRule(switch, read_rules(_games_changed_by(switch, setting)[0].name, {switch: setting}))
        for switch in sorted(wording.HOUSE_RULES, key=lambda each: each in wording.GAME_SWITCHES)
        for setting in wording.HOUSE_RULES[switch]
    ]


@register.filter
def house_rules_in(rules: Rules) -> list[HouseRule]:
    return [HouseRule(switch, rules) for switch in rules.house]


def _games_changed_by(switch: str, setting: object) -> list[Rules]:
    takers = [game for game in GAMES.values() if switch in game.switches]
    return [game for game in takers if getattr(game, switch) != setting]


@register.inclusion_tag("content/parts/victory_points.html")
def victory_points_table() -> dict[str, Any]:
    """Lengths of match that share their limits share a column."""
    columns: dict[tuple[int, ...], list[str]] = {}
    for hands in MATCH_LENGTHS:
        columns.setdefault(_limits(hands), []).append(written(hands))
    rows = [
        (VICTORY_POINTS // 2 + more, VICTORY_POINTS // 2 - more, list(map(written, limits)))
        for more, limits in enumerate(zip(*columns, strict=True))
    ]
    lengths = [get_text_list(list(hands)) for hands in columns.values()]
    return {"lengths": lengths, "rows": rows, "all": VICTORY_POINTS}


@cache
def _limits(hands: int) -> tuple[int, ...]:
    """The greatest difference that earns half of the points, then one more, and so on."""

    def earned(difference: int) -> int:
        match = Match(OPEN, hands=hands, totals=(difference, 0), played=hands)
        return max(match.victory_points or [0])

    shares = range(VICTORY_POINTS // 2, VICTORY_POINTS)
    return tuple(bisect_right(range(_BEYOND_ANY_TABLE), each, key=earned) - 1 for each in shares)
