"""What a visitor's results add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.models import HandQuerySet, Level, Mode

from ..results import FRIENDS, STRANGERS, Result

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


def statistics_of(results: Sequence[Result], hands: HandQuerySet) -> Statistics:
    """`results` come newest first. Finished hands count even if their match is still open."""
    finished = [result for result in results if result.counts]
    seats = {result.match.pk: result.seat for result in results}
    sheets = [
        both[seats[match_id].team]
        for match_id, number, both in hands.finished().values_list("match_id", "number", "sheets")
        if both and match_id in seats and number >= seats[match_id].first_hand
    ]
    canastras: Counter[str] = Counter()
    for sheet in sheets:
        canastras.update(sheet["canastra_counts"])
    companies = [*Level.choices, (FRIENDS, _("Friends"))]
    if any(result.company == STRANGERS for result in finished):
        companies.append((STRANGERS, _("Strangers")))
    return Statistics(
        overall=_tally(finished),
        by_company=[(str(label), _by_mode(finished, company)) for company, label in companies],
        best_hand=max((sheet["total"] for sheet in sheets), default=None),
        canastras=canastras,
        plot=_plot(finished[:PLOTTED][::-1]) if len(finished) > 1 else None,
    )


def _tally(results: Sequence[Result]) -> Tally:
    return Tally(sum(result.won for result in results), len(results))


def _by_mode(results: Sequence[Result], company: str) -> list[Tally]:
    among = [result for result in results if result.company == company]
    return [_tally([result for result in among if result.match.mode == mode]) for mode in Mode]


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
