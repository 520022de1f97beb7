"""Days and months turn in São Paulo, wherever the server or the player is."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

HOME_TIME = ZoneInfo(settings.TIME_ZONE)
DAY = timedelta(days=1)


def today() -> date:
    return timezone.localdate(timezone=HOME_TIME)


def end_of(day: date) -> datetime:
    return datetime.combine(day + DAY, time.min, HOME_TIME)
