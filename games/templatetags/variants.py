"""Filters of a `Rules` value, such as `{{ rules|game_title }}`."""

from urllib.parse import urlencode

from django import template

from .. import wording
from ..models import MatchSettings
from ..rules import Rules, fields_of

register = template.Library()
register.filter("game_title", wording.title)
register.filter("in_words", wording.in_words)
register.filter("house_in_words", wording.house_in_words)
register.filter("as_fields", fields_of)


@register.filter
def as_query(rules: Rules) -> str:
    return urlencode(fields_of(rules))


@register.filter
def length_in_words(settings: MatchSettings) -> str:
    return wording.length(settings.target, settings.hands)


@register.filter
def in_one_line(settings: MatchSettings) -> str:
    """For an invitation, after the game's name."""
    mode, house = str(settings.mode.label), wording.house_in_words(settings.rules)
    return " · ".join([mode, length_in_words(settings), *house])


@register.filter
def game_label(rules: Rules) -> str:
    """Such as "Closed"."""
    return str(wording.GAME_LABELS[rules.name])
