"""The day's leads as bars, in the units of the page's SVG."""

import math
from collections import Counter
from typing import NamedTuple

from .ranking import Field

LEFT, RIGHT, TOP, BOTTOM = 10, 330, 42, 112
MOST_BARS, ROUND_POINTS = 16, 50
LABEL_MARGIN = 14


class Bar(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    is_yours: bool


class Mark(NamedTuple):
    x: int
    label_x: int
    points: int


class Chart(NamedTuple):
    bars: list[Bar]
    you: Mark | None
    par: Mark
    low: int
    high: int


def chart_of(field: Field, par: int, lead: int | None) -> Chart:
    leads = [*field.counts, par]
    step = ROUND_POINTS * max(1, math.ceil((max(leads) - min(leads)) / MOST_BARS / ROUND_POINTS))
    low, high = min(leads) // step * step, (max(leads) // step + 1) * step
    players: Counter[int] = Counter()
    for each, count in field.counts.items():
        players[each // step * step] += count

    def x(points: int) -> int:
        return LEFT + (RIGHT - LEFT) * (points - low) // (high - low)

    def bar(start: int) -> Bar:
        height = math.ceil((BOTTOM - TOP) * players[start] / max(players.values()))
        is_yours = lead is not None and start <= lead < start + step
        return Bar(x(start) + 1, BOTTOM - height, x(start + step) - x(start) - 2, height, is_yours)

    def mark(points: int) -> Mark:
        label_x = max(LEFT + LABEL_MARGIN, min(RIGHT - LABEL_MARGIN, x(points)))
        return Mark(x(points), label_x, points)

    you = None if lead is None else mark(lead)
    return Chart([bar(start) for start in sorted(players)], you, mark(par), low, high)
