from datetime import date

from django import template
from django.utils.formats import date_format
from django.utils.translation import get_language

from bots.coach_site.sentences import signed

register = template.Library()
register.filter("signed", signed)


@register.filter(expects_localtime=True)
def day_and_month(day: date) -> str:
    """Django gives Portuguese months a capital, which they do not take."""
    words = date_format(day, "MONTH_DAY_FORMAT")
    return words.lower() if get_language() == "pt-br" else words
