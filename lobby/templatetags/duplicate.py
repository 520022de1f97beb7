"""For the parts that the deal of the day and challenges add to other pages."""

from datetime import date

from django import template
from django.utils.formats import date_format
from django.utils.translation import get_language

from bots.coach_site.sentences import signed
from games.kinds import Kind
from games.models import Match
from games.visitors import person_of

from ..challenges.entries import made_by
from ..challenges.models import Challenge, ChallengeAttempt
from ..daily.family import lines_by_game
from ..daily.models import DailyDeal

CHALLENGES_LISTED = 20

register = template.Library()
register.filter("signed", signed)
register.simple_tag(lines_by_game, name="daily_lines")


@register.filter(expects_localtime=True)
def day_and_month(day: date) -> str:
    """Django gives Portuguese months a capital, which they do not take."""
    words = date_format(day, "MONTH_DAY_FORMAT")
    return words.lower() if get_language() == "pt-br" else words


@register.filter
def day_of(match: Match) -> DailyDeal | None:
    """The day whose cards it has, as an attempt or as practice."""
    if match.kind not in (Kind.DAILY, Kind.PRACTICE):
        return None
    return DailyDeal.objects.filter(secret__in=match.hands.values("secret")).first()


@register.filter
def results_url(match: Match) -> str:
    """Where a match is compared with others on the same cards, if anywhere."""
    if day := day_of(match):
        return day.get_absolute_url()
    answers = ChallengeAttempt.objects.filter(match=match)
    if match.kind == Kind.CHALLENGE and (answer := answers.first()):
        return answer.challenge.get_absolute_url()
    return ""


@register.simple_tag(takes_context=True)
def own_challenges(context: template.Context) -> list[Challenge]:
    return list(made_by(person_of(context["request"]))[:CHALLENGES_LISTED])
