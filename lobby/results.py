"""A visitor's matches, told from their side of the table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from games.matches.verdicts import Verdict, verdict_on
from games.models import Level, Match, Seat
from games.visitors import Visitor

from .ratings.stakes import Stake, stakes_in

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
        return age_of(self.match)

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


def age_of(match: Match) -> str:
    if timezone.now() - match.played_at < timedelta(minutes=1):
        return _("just now")
    return _("%(time)s ago") % {"time": timesince(match.played_at, depth=1)}


def own_seats(visitor: Visitor) -> QuerySet[Seat]:
    """One in each match that they have opened: the seat that `results_of` tells it from."""
    mine, here = Seat.objects.of(visitor.players()), Q(player_id=visitor.player_id or 0)
    preferred = mine.filter(here | Q(number__lt=OuterRef("number")), match=OuterRef("match"))
    return mine.filter(here | ~Exists(preferred), invited=False)


def results_of(visitor: Visitor, matches: Iterable[Match]) -> list[Result]:
    """`matches` are the visitor's, with their seats prefetched."""
    players = set(visitor.players().values_list("pk", flat=True))
    results = []
    for match in matches:
        # An account may hold two seats of one table: this browser's own comes first.
        seat, *others = sorted(
            match.seats.all(),
            key=lambda seat: (seat.player_id not in players, seat.player_id != visitor.player_id),
        )
        results.append(Result(match, seat, others))
    return results


def with_stakes(results: list[Result]) -> list[Result]:
    stakes = stakes_in(result.seat for result in results if result.verdict is None)
    return [replace(result, stake=stakes.get(result.match.pk)) for result in results]
