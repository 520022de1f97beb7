"""What a visitor's results add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.kinds import IN_STATISTICS
from games.levels import levels_in
from games.models import Mode, Seat
from games.people import Person
from games.rules import GAMES

from .figures import Figures
from .results import FRIENDS, STRANGERS, Result, latest_of, results_in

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
    """By kind, of those that the game has."""
    plot: Plot | None

    @property
    def worth_showing(self) -> bool:
        return self.overall.played > 0 or self.best_hand is not None


def statistics_of(person: Person | None, game: str, figures: Figures) -> Statistics:
    counts = figures.counts

    def tally(company: str = "", mode: str = "") -> Tally:
        keys = [key for key in counts if key.startswith(f"{company} {mode}".strip())]
        won, lost = (sum(counts[k] for k in keys if k.endswith(end)) for end in ("won", "lost"))
        return Tally(won, won + lost)

    companies = [
        *((level.value, level.label) for level in levels_in(GAMES[game])),
        (FRIENDS, _("Friends")),
    ]
    if tally(STRANGERS).played:
        companies.append((STRANGERS, _("Strangers")))
    seats = Seat.objects.of(person).filter(
        invited=False, match__rules=game, match__kind__in=IN_STATISTICS, match__winner__isnull=False
    )
    plotted = [each for each in results_in(latest_of(seats, 2 * PLOTTED)) if each.counts][:PLOTTED]
    return Statistics(
        tally(),
        [(str(label), [tally(company, mode) for mode in Mode]) for company, label in companies],
        figures.best_hand,
        {kind: counts[kind] for kind in GAMES[game].canastra_bonuses},
        plot=_plot(plotted[::-1]) if len(plotted) > 1 else None,
    )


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
