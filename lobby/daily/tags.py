from typing import Any

from django import template

from games.visitors import person_of

from .deals import deal_played_in
from .diary import streak_context
from .family import lines_by_game

register = template.Library()
register.filter(deal_played_in)
register.simple_tag(lines_by_game, name="daily_lines")


@register.simple_tag(takes_context=True)
def own_days(context: template.Context) -> dict[str, Any]:
    return streak_context(person_of(context["request"]))
