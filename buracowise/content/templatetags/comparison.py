"""The games side by side."""

from typing import Any

from django import template

from games.levels import levels_in
from games.rules import GAMES
from games.wording import GAME_SWITCHES, settings_in_words

register = template.Library()
register.filter(levels_in)


@register.inclusion_tag("content/parts/differences.html")
def differences() -> dict[str, Any]:
    """A line for each game."""
    lines = {
        game: [settings_in_words(each, game.terms)[getattr(game, each)] for each in GAME_SWITCHES]
        for game in GAMES.values()
    }
    return {"columns": GAME_SWITCHES.values(), "lines": lines}
