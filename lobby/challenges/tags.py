from datetime import timedelta

from django import template
from django.utils import timezone

from games.visitors import person_of

from .entries import made_by
from .models import Challenge

register = template.Library()


@register.simple_tag(takes_context=True)
def own_challenges(context: template.Context, most: int, days: int = 0) -> list[Challenge]:
    """With `days`, only those that were made or answered so lately."""
    theirs = made_by(person_of(context["request"]))
    if days:
        theirs = theirs.filter(active_at__gt=timezone.now() - timedelta(days=days))
    return list(theirs[:most])
