"""A visitor's matches, told from their side of the table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.db.models import QuerySet

from games.matches.verdicts import Verdict, verdict_on
from games.models import Level, Match, Seat

from ..calendar import age_of
from ..ratings.stakes import Stake, stakes_in

FRIENDS, STRANGERS = "friends", "strangers"


@dataclass(frozen=True)
class Result:
    match: Match
    seat: Seat
    others: list[Seat]
    stake: Stake | None = None
    """Of a rated match that is still open. `with_stakes` finds it."""

    @property
    def verdict(self) -> Verdict | None:
        return verdict_on(self.seat, [self.seat, *self.others], self.match)

    @property
    def won(self) -> bool:
        return self.verdict == Verdict.WON

    @property
    def counts(self) -> bool:
        """Whether it is a win or a loss of this visitor's, who may have come late."""
        is_decided = self.verdict not in (None, Verdict.LEVEL, Verdict.SPARED, Verdict.VOID)
        return is_decided and self.seat.earned_the_result(self.match)

    @property
    def resigned(self) -> bool:
        """Whether it was this visitor who resigned, and not their partner."""
        if self.match.resigned_by is not None:
            return self.match.resigned_by == self.seat.number
        has_partner = any(seat.is_person and seat.team == self.seat.team for seat in self.others)
        return self.match.resigned == self.seat.team and not has_partner

    @property
    def is_offer(self) -> bool:
        """A rematch that someone else has asked for."""
        return self.seat.invited and self.level is None

    @property
    def us(self) -> int:
        return self.match.totals[self.seat.team]

    @property
    def them(self) -> int:
        return self.match.totals[1 - self.seat.team]

    @property
    def age(self) -> str:
        return age_of(self.match.played_at)

    @property
    def names(self) -> list[str]:
        shown = (seat for seat in self.others if seat.number not in self.seat.hides)
        return [seat.name for seat in shown if seat.is_person and seat.name]

    @property
    def company(self) -> str:
        """`FRIENDS` or `STRANGERS` if another person played, else the weaker opponent's level."""
        if any(seat.is_person for seat in self.others):
            return STRANGERS if self.seat.stranger else FRIENDS
        levels = (seat.level for seat in self.others if seat.team != self.seat.team)
        return min(levels, key=Level.values.index)

    @property
    def level(self) -> Level | None:
        return Level(self.company) if self.company in Level.values else None


def results_of(seats: QuerySet[Seat]) -> list[Result]:
    return [
        Result(seat.match, seat, [each for each in seat.match.seats.all() if each != seat])
        for seat in seats.select_related("match").prefetch_related("match__seats")
    ]


def latest_of(seats: QuerySet[Seat], most: int) -> list[int]:
    """The ids of those played last. Only the unfinished need sorting: the rest have an index."""
    ended = seats.filter(ended_at__isnull=False).order_by("-ended_at").values_list("ended_at", "pk")
    others = seats.filter(ended_at=None).order_by("-match__played_at")
    both = [*ended[:most], *others.values_list("match__played_at", "pk")[:most]]
    return [seat_id for _, seat_id in sorted(both, reverse=True)[:most]]


def results_in(seat_ids: Iterable[int]) -> list[Result]:
    return results_of(Seat.objects.filter(pk__in=seat_ids).order_by("-match__played_at"))


def with_stakes(results: list[Result]) -> list[Result]:
    stakes = stakes_in(result.seat for result in results if result.verdict is None)
    return [replace(result, stake=stakes.get(result.match.pk)) for result in results]
