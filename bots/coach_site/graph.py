"""Where to draw a hand's expected result, turn by turn. Places are percentages of the graph."""

from itertools import pairwise
from math import ceil
from typing import Any

from ..coach import SeatReview
from .sentences import signed

STEP = 250
"""The scale ends at a multiple of these many points."""
REACHES = (13, 5)
"""The radii, in pixels, of the layers that take a tap for a mistake's dot."""


def graph_of(review: SeatReview, margin: int) -> dict[str, Any] | None:
    """A point for the start of each of the seat's turns, and a last one for the result."""
    if not (outlook := review.get("outlook")):
        return None
    values = [*(forecast["points"] for forecast in outlook), margin]
    top, bottom = (STEP * max(1, ceil(reach / STEP)) for reach in (max(values), -min(values)))
    width = 100 / len(values)

    def height(points: int) -> str:
        return _percent(100 * (top - points) / (top + bottom))

    mistaken = {mistake["turn"] for mistake in review["mistakes"]}
    points = [
        {
            "turn": at + 1,
            "points": signed(value),
            "mistake": at + 1 in mistaken and at < len(outlook),
            "left": _percent(at * width),
            "x": _percent((at + 0.5) * width),
            "y": height(value),
        }
        for at, value in enumerate(values)
    ]
    return {
        "turns": [points[at] | {"move": each["move"]} for at, each in enumerate(outlook)],
        "end": points[-1],
        "lines": list(pairwise(points)),
        "width": _percent(width),
        "reaches": REACHES,
        "scale": [{"label": signed(mark), "y": height(mark)} for mark in (top, 0, -bottom)],
    }


def _percent(share: float) -> str:
    return f"{share:.2f}%"
