from django import template

from games.models import Seat
from games.visitors import person_of

register = template.Library()


@register.simple_tag(takes_context=True)
def new_to_closed(context: template.Context) -> bool:
    """Whether the visitor has yet to sit down to closed buraco."""
    return not Seat.objects.of(person_of(context["request"])).filter(match__rules="closed").exists()
