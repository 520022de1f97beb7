from django import template
from django.dispatch import Signal

from games.models import Match

register = template.Library()

asking_for_results = Signal()
"""Sent with a `match`. A listener gives the address where it is compared with others, if any."""


@register.filter
def results_url(match: Match) -> str:
    return next((url for _, url in asking_for_results.send(Match, match=match) if url), "")
