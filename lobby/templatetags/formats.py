from datetime import date
from fractions import Fraction

from django import template
from django.template.defaultfilters import floatformat
from django.utils.translation import gettext, pgettext_lazy

from bots.coach_site.sentences import signed

register = template.Library()
register.filter("signed", signed)

# Django gives months a capital even in languages where they take none.
MONTHS = (
    pgettext_lazy("in a date", "January"),
    pgettext_lazy("in a date", "February"),
    pgettext_lazy("in a date", "March"),
    pgettext_lazy("in a date", "April"),
    pgettext_lazy("in a date", "May"),
    pgettext_lazy("in a date", "June"),
    pgettext_lazy("in a date", "July"),
    pgettext_lazy("in a date", "August"),
    pgettext_lazy("in a date", "September"),
    pgettext_lazy("in a date", "October"),
    pgettext_lazy("in a date", "November"),
    pgettext_lazy("in a date", "December"),
)


@register.filter
def figure(value: Fraction | int) -> str:
    """With a true minus sign, and with decimals only where it has them."""
    return floatformat(float(value), "-2g").replace("-", "−")


@register.filter(expects_localtime=True)
def day_and_month(day: date) -> str:
    return gettext("%(month)s %(day)s") % {"month": MONTHS[day.month - 1], "day": day.day}
