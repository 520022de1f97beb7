"""Working every rating out again, and holding each result to its match."""

import math
from collections.abc import Iterator

from django.db import transaction

from games.kinds import Kind
from games.models import Match, Seat

from ..live.models import Lock
from .counting import counted, skill_in, skill_of
from .ledger import outcome_of
from .models import Outcome, RatedSeat, Rating
from .skill import Skill


def rated_games() -> list[tuple[int, str]]:
    """Each person's id with each game in which it has a result or a rating."""
    results = RatedSeat.objects.settled().order_by().values_list("person_id", "rules")
    return sorted(results.union(Rating.objects.values_list("person_id", "rules")))


@transaction.atomic
def rating_fault(person_id: int, game: str) -> str | None:
    Lock.take("ratings")  # the site may be running
    results = RatedSeat.objects.settled().filter(person_id=person_id, rules=game)
    skill = Skill()
    for result, skill in counted(results, before=[]):
        if result.mu is None or not _same(skill, skill_in(result)):
            return f"match {result.match_id} brings it to {skill.mu:.2f}, not {result.mu}"
    stored = skill_of(person_id, game)
    return None if _same(skill, stored) else f"its results give {skill}, not {stored}"


def result_faults() -> Iterator[str]:
    for seat_id in list(RatedSeat.objects.exclude(match=None).values_list("pk", flat=True)):
        # A match that ends meanwhile would look wrong, but not twice.
        if _result_fault(seat_id) and (fault := _result_fault(seat_id)):
            yield fault
    rated = RatedSeat.objects.exclude(match=None).values("match_id")
    unrated = Seat.objects.filter(match__kind=Kind.PAIRED).exclude(match_id__in=rated)
    for match_id in set(unrated.exclude(player=None).values_list("match_id", flat=True)):
        yield f"match {match_id}: it was paired, but is not rated"


def _result_fault(seat_id: int) -> str | None:
    rated = RatedSeat.objects.filter(pk=seat_id).first()
    match = rated and Match.objects.filter(pk=rated.match_id).first()
    if not rated or not match or rated.outcome == Outcome.ABANDONED:
        return None
    seats = tuple(match.seats.all())
    due, stored = outcome_of(seats[rated.number], seats, match), rated.outcome or None
    if due == stored:
        return None
    return f"match {match.pk}: seat {rated.number} is rated as {stored}, not {due}"


def _same(one: Skill, other: Skill) -> bool:
    return all(map(math.isclose, one, other))
