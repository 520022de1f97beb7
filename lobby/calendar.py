"""Days and months turn in São Paulo, wherever the server or the player is."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

HOME_TIME = ZoneInfo(settings.TIME_ZONE)
DAY = timedelta(days=1)


def today() -> date:
    return timezone.localdate(timezone=HOME_TIME)


def end_of(day: date) -> datetime:
    return datetime.combine(day + DAY, time.min, HOME_TIME)


def this_month() -> tuple[datetime, datetime]:
    """Its first moment, and the next month's."""
    first = today().replace(day=1)
    return end_of(first - DAY), end_of((first + 31 * DAY).replace(day=1) - DAY)


def age_of(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}
