"""The games side by side."""

from typing import Any

from django import template

from games.rules import GAMES
from games.wording import GAME_SWITCHES, SETTINGS

register = template.Library()


@register.inclusion_tag("content/parts/differences.html")
def differences() -> dict[str, Any]:
    """A row for each switch on which the games differ."""
    settings = {
        switch: [getattr(game, switch) for game in GAMES.values()] for switch in GAME_SWITCHES
    }
    rows = [
        (GAME_SWITCHES[switch], [SETTINGS[switch][setting] for setting in row])
        for switch, row in settings.items()
        if len(set(row)) > 1
    ]
    return {"games": GAMES.values(), "rows": rows}
