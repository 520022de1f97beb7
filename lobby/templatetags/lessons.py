from django import template
from django.urls import NoReverseMatch, reverse
from django.utils.translation import get_language

from games.models import Seat
from games.rules import GAMES, Rules
from games.visitors import person_of

register = template.Library()


@register.simple_tag(takes_context=True)
def lessons_to_offer(context: template.Context, only: Rules | None = None) -> dict[Rules, str]:
    """The address of the lesson of each game that has one, and that the visitor has yet to play."""
    lessons = {}
    for name in [only.name] if only else GAMES:
        try:
            lessons[GAMES[name]] = reverse(f"lesson:{name}", query={"lang": get_language()})
        except NoReverseMatch:
            continue
    seats = Seat.objects.of(person_of(context["request"]))
    return {
        game: lesson
        for game, lesson in lessons.items()
        if not seats.filter(match__rules=game.name).exists()
    }
