"""`{{ rules|game_title }}`, `{{ rules|game_label }}` and `{{ rules|in_words }}`."""

from django import template

from .. import wording
from ..rules import Rules

register = template.Library()
register.filter("game_title", wording.title)
register.filter("in_words", wording.in_words)


@register.filter
def game_label(rules: Rules) -> str:
    """Such as "Closed"."""
    return str(wording.GAME_LABELS[rules.name])
