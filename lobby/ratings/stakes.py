"""What a rated match that is still open could cost, and when."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from games.models import Seat

from .counting import played_in, skill_of
from .ledger import ABANDONED_AFTER
from .models import Outcome, RatedSeat
from .skill import after


class Stake(NamedTuple):
    counts_at: datetime | None
    """When it becomes a loss, if they are behind and have not played on."""
    has_counted: bool


def stakes_in(seats: Iterable[Seat]) -> dict[str, Stake]:
    """By match, for those of these seats that are rated."""
    numbers = {seat.match_id: seat.number for seat in seats}
    rated = RatedSeat.objects.filter(match__in=numbers, outcome__in=["", Outcome.ABANDONED])
    return {
        each.match.pk: _stake(each)
        for each in rated.select_related("match")
        if each.match and each.number == numbers[each.match.pk]
    }


def cost_of_losing(rated: RatedSeat) -> int:
    skill = skill_of(rated.person_id, rated.rules)
    return skill.rating - after(skill, played_in(rated), earlier=[]).rating


def _stake(rated: RatedSeat) -> Stake:
    assert rated.match
    may_count = not rated.outcome and rated.weighed_at < rated.match.version
    counts_at = rated.match.played_at + ABANDONED_AFTER if may_count else None
    return Stake(counts_at, has_counted=bool(rated.outcome))
