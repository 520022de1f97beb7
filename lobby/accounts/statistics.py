"""What a visitor's results add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from django.db.models import (
    Case,
    Exists,
    F,
    IntegerField,
    Max,
    OuterRef,
    Q,
    QuerySet,
    Sum,
    Value,
    When,
)
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from games.kinds import IN_STATISTICS
from games.models import Level, Match, Mode, Seat
from games.rules import CANASTRA_BONUS, TEAMS
from games.visitors import Visitor

from ..results import FRIENDS, STRANGERS, Result, own_seats, results_of

PLOTTED = 30
PLOT_LEFT, PLOT_RIGHT, PLOT_TOP, PLOT_BOTTOM = 34, 330, 12, 128


class Tally(NamedTuple):
    won: int
    played: int


class Point(NamedTuple):
    x: int
    y: int
    won: bool


@dataclass(frozen=True)
class Plot:
    """Wins less losses, match by match, in the units of the page's SVG."""

    tally: Tally
    points: list[Point]
    rules: dict[int, int]
    """The height of each labelled line, by the balance it stands for."""
    start: tuple[int, int]


@dataclass(frozen=True)
class Statistics:
    overall: Tally
    by_company: list[tuple[str, list[Tally]]]
    """A row for each level, friends and strangers, with a tally for each mode."""
    best_hand: int | None
    canastras: dict[str, int]
    plot: Plot | None

    @property
    def worth_showing(self) -> bool:
        return self.overall.played > 0 or self.best_hand is not None


def statistics_of(visitor: Visitor, game: str) -> Statistics:
    """The database adds them up. Finished hands count even if their match is still open."""
    seats = own_seats(visitor).filter(match__rules=game, match__kind__in=IN_STATISTICS)
    counts = _count_results(visitor, seats)
    companies = [*Level.choices, (FRIENDS, _("Friends"))]
    if any(company == STRANGERS for company, _mode, _won in counts):
        companies.append((STRANGERS, _("Strangers")))

    def tally(company: str, mode: str) -> Tally:
        won = counts[company, mode, True]
        return Tally(won, won + counts[company, mode, False])

    latest = seats.exclude(match__winner=None).order_by("-match__played_at")[: 2 * PLOTTED]
    plotted = [result for result in _results(visitor, latest) if result.counts][:PLOTTED]
    return Statistics(
        Tally(sum(count for key, count in counts.items() if key[2]), counts.total()),
        [(str(label), [tally(company, mode) for mode in Mode]) for company, label in companies],
        *_best_hand_and_canastras(seats),
        plot=_plot(plotted[::-1]) if len(plotted) > 1 else None,
    )


def _count_results(visitor: Visitor, seats: QuerySet[Seat]) -> Counter[tuple[str, str, bool]]:
    """By company, mode and whether it was won. It must agree with `Result`."""
    others = Seat.objects.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk"))
    forfeits = Seat.objects.filter(match=OuterRef("match"), forfeited_at__isnull=False)
    unusual = Q(first_hand__gt=1) | ~Q(ruling="") | Q(Exists(forfeits), stranger=True)
    opponents = others.alias(side=F("number") % 2).exclude(side=OuterRef("side"))
    company = Case(
        When(Exists(others.people()), stranger=True, then=Value(STRANGERS)),
        When(Exists(others.people()), then=Value(FRIENDS)),
        *(When(Exists(opponents.filter(level=each)), then=Value(each)) for each in Level.values),
    )
    usual = seats.annotate(side=F("number") % 2).exclude(unusual).exclude(match__winner=None)
    rows = usual.order_by().values_list(company, "match__mode", "side", "match__winner")
    counts = Counter((among, mode, side == winner) for among, mode, side, winner in rows.iterator())
    for result in _results(visitor, seats.filter(unusual)):
        if result.counts:
            counts[result.company, result.match.mode, result.won] += 1
    return counts


def _best_hand_and_canastras(seats: QuerySet[Seat]) -> tuple[int | None, dict[str, int]]:
    best, canastras = [], Counter[str]()
    for team in TEAMS:

        def figure(path: str, team: int = team) -> Cast:
            return Cast(F(f"match__hands__sheets__{team}__{path}"), IntegerField())

        hands = seats.filter(number__in=(team, team + 2), match__hands__number__gte=F("first_hand"))
        sums = {kind: Sum(figure(f"canastra_counts__{kind}")) for kind in CANASTRA_BONUS}
        found = hands.aggregate(best=Max(figure("total")), **sums)
        best.append(found.pop("best"))
        canastras.update({kind: count for kind, count in found.items() if count})
    return max((total for total in best if total is not None), default=None), canastras


def _results(visitor: Visitor, seats: QuerySet[Seat]) -> list[Result]:
    matches = Match.objects.filter(pk__in=seats.values("match_id")).order_by("-played_at")
    return results_of(visitor, matches.prefetch_related("seats"))


def _tally(results: Sequence[Result]) -> Tally:
    return Tally(sum(result.won for result in results), len(results))


def _plot(results: Sequence[Result]) -> Plot:
    balances = list(accumulate(1 if result.won else -1 for result in results))
    high = max(map(abs, balances))
    low = -high

    def height(balance: int) -> int:
        return PLOT_TOP + (PLOT_BOTTOM - PLOT_TOP) * (high - balance) // (high - low)

    step = (PLOT_RIGHT - PLOT_LEFT) / len(results)
    points = [
        Point(round(PLOT_LEFT + step * number), height(balance), result.won)
        for number, (balance, result) in enumerate(zip(balances, results, strict=True), 1)
    ]
    rules = {balance: height(balance) for balance in (high, 0, low)}
    return Plot(_tally(results), points, rules, (PLOT_LEFT, height(0)))
