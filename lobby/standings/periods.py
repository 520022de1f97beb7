"""The spans of time that standings can be shown for."""

from datetime import UTC, datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from ..calendar import this_month
from .models import Season

DAWN, DOOM = datetime(2000, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


class Period(NamedTuple):
    key: str
    """As a query names it."""
    label: str
    span: tuple[datetime, datetime]


def open_periods(ended: list[Season]) -> list[Period]:
    """The room's usual one first: the month, until its host has ended a season."""
    month = Period("month", _("This month"), this_month())
    season = Period("season", _("This season"), (season_began(ended), DOOM))
    return [
        *([season, month] if ended else [month, season]),
        Period("all", _("All time"), (DAWN, DOOM)),
    ]


def period_named(key: str | None, ended: list[Season]) -> Period:
    """An ended season goes by its number."""
    periods = open_periods(ended)
    for season in ended:
        label = _("Season %(number)s") % {"number": season.number}
        periods.append(Period(str(season.number), label, season.period))
    return next((period for period in periods if period.key == key), periods[0])


def season_began(ended: list[Season]) -> datetime:
    return ended[-1].ended_at if ended else DAWN
