"""The attributes by which `settings.js` shows each game its own choices."""

from django import template
from django.forms.utils import flatatt
from django.utils.safestring import SafeString

from games.rules import GAMES

from ..choices import Group, Option

register = template.Library()


@register.simple_tag(takes_context=True)
def only_in(context: template.Context, games: str | list[str]) -> SafeString:
    """For an element that is shown while one of these games is chosen in the `form`."""
    games = [games] if isinstance(games, str) else games
    if len(games) == len(GAMES):
        return SafeString()
    is_shown = context["form"].shown_game in games
    return flatatt({"data-games": " ".join(games), "hidden": not is_shown})


@register.simple_tag(takes_context=True)
def option_fields(context: template.Context, group: Group, option: Option) -> SafeString:
    is_offered = context["form"].shown_game in option.games
    return flatatt(
        {
            "name": group.field.name,
            "value": option.value,
            "checked": is_offered and str(group.field.value() or "") == option.value,
            "disabled": not is_offered,
            "data-usual": option.is_usual,
        }
    )
