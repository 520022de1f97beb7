"""The learning curve: how the network of each stage of a run fares in fixed company."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from bots.mind.engine.network import Weights
from bots.mind.engine.pace import first_pace
from games.rules import GAMES

from .hands import duel
from .league import CAREFUL, CLUB, by_thumb
from .run import HANDS_PER_ROUND, copy_of
from .selfplay import Player

MODES = {2: ("1 vs 1", "#1b6ca8"), 4: ("2 vs 2, beside a club player", "#c2571a")}
LEFT, RIGHT, TOP, BOTTOM = 70, 610, 50, 290


class Point(NamedTuple):
    hands: int
    """Of training, so far."""
    seats: int
    margin: float
    ci95: float


def measure(snapshots: dict[int, Weights], network: str, deals: int) -> Iterator[Point]:
    rules = GAMES[network]
    for round_number, weights in snapshots.items():
        player = Player(copy_of(weights), first_pace(rules))
        team, other = (player, by_thumb(CLUB, player)), by_thumb(CAREFUL, player)
        for seats in MODES:
            margins = duel(team, other, rules, seats, deals)
            interval = 1.96 * float(margins.std()) / math.sqrt(deals)
            yield Point(round_number * HANDS_PER_ROUND, seats, float(margins.mean()), interval)


def as_svg(points: list[Point]) -> str:
    most_hands = max(HANDS_PER_ROUND, *(point.hands for point in points))
    step = 100 * max(1, math.ceil(max(abs(point.margin) + point.ci95 for point in points) / 600))
    low = step * math.floor(min(-1, *(point.margin - point.ci95 for point in points)) / step)
    high = step * math.ceil(max(0, *(point.margin + point.ci95 for point in points)) / step)

    def x(hands: float) -> str:
        return f"{LEFT + (RIGHT - LEFT) * hands / most_hands:.0f}"

    def y(margin: float) -> str:
        return f"{TOP + (BOTTOM - TOP) * (high - margin) / (high - low):.0f}"

    def text(left: object, top: object, words: object, anchor: str, fill: str = "#222") -> str:
        return f'<text x="{left}" y="{top}" text-anchor="{anchor}" fill="{fill}">{words}</text>'

    parts = [
        '<rect width="640" height="340" fill="#fff"/>',
        text(LEFT, 26, "Points a hand against careful players, with 95% intervals", "start"),
        text((LEFT + RIGHT) // 2, 330, "thousands of hands of training", "middle"),
    ]
    for margin in range(low, high + 1, step):
        parts.append(f'<path d="M{LEFT} {y(margin)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(text(LEFT - 8, int(y(margin)) + 4, margin, "end"))
    for quarter in range(5):
        hands = most_hands * quarter / 4
        parts.append(text(x(hands), BOTTOM + 18, f"{hands / 1000:.0f}", "middle"))
    for row, (seats, (label, colour)) in enumerate(MODES.items()):
        own = [point for point in points if point.seats == seats]
        line = "M" + "L".join(f"{x(point.hands)} {y(point.margin)}" for point in own)
        bars = "".join(f"M{x(p.hands)} {y(p.margin - p.ci95)}V{y(p.margin + p.ci95)}" for p in own)
        parts.append(f'<path d="{line}{bars}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(text(RIGHT, BOTTOM - 34 + 20 * row, label, "end", colour))
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 340"'
    return "\n".join([f'{head} font-family="sans-serif" font-size="13">', *parts, "</svg>\n"])
