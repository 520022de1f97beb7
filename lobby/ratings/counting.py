"""A person's rating is their results in one game, counted in order."""

from collections.abc import Iterable, Iterator

from .models import Outcome, RatedSeat, Rating
from .skill import RESULTS_REMEMBERED, Entrant, Played, Skill, after

COUNTED = (Outcome.WON, Outcome.LOST, Outcome.LEFT, Outcome.ABANDONED)


def skill_of(person_id: int, game: str) -> Skill:
    rating = Rating.objects.filter(person_id=person_id, rules=game).first()
    return skill_in(rating) if rating else Skill()


def skill_in(row: Rating | RatedSeat) -> Skill:
    assert row.mu is not None and row.sigma is not None and row.matches is not None
    return Skill(row.mu, row.sigma, row.matches)


def played_in(seat: RatedSeat) -> Played:
    table = [Entrant(*each) for each in seat.table]
    return Played(table, seat.number, won=seat.outcome == Outcome.WON)


def results_before(order: int, person_id: int, game: str) -> list[RatedSeat]:
    """As many of those that counted as bear on the next one, oldest first."""
    results = RatedSeat.objects.settled().filter(person_id=person_id, rules=game)
    earlier = results.filter(order__lt=order, outcome__in=COUNTED)
    return list(earlier.reverse()[:RESULTS_REMEMBERED])[::-1]


def counted(
    results: Iterable[RatedSeat], before: list[RatedSeat]
) -> Iterator[tuple[RatedSeat, Skill]]:
    """Each result, with the rating after it."""
    skill = skill_in(before[-1]) if before else Skill()
    earlier = list(map(played_in, before))
    for result in results:
        if result.outcome in COUNTED:
            skill = after(skill, played_in(result), earlier)
            earlier.append(played_in(result))
        yield result, skill


def count_from(order: int, person_id: int, game: str) -> None:
    """Store the rating after this result and each later one. The caller holds "ratings"."""
    results = RatedSeat.objects.settled().filter(person_id=person_id, rules=game)
    later, skill = results.filter(order__gte=order), Skill()
    for result, skill in counted(later, results_before(order, person_id, game)):
        results.filter(pk=result.pk).update(**skill._asdict())
    if skill.matches:
        Rating.objects.update_or_create(person_id=person_id, rules=game, defaults=skill._asdict())
