"""The figures of a contest. Every pair of lists is side A, then side B."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .conduct import Conduct, Rate
from .hands import PlayedHand
from .players import names_in

BIG_HAND = 32


@dataclass
class Report:
    groups: dict[int, list[int]] = field(default_factory=dict)
    """A's margin in each hand, grouped by duplicate pair: only the groups are independent."""
    wins: list[float] = field(default_factory=list)
    """For each hand, or each match: 1 if A won it, a half for a tie."""
    conduct: tuple[Conduct, Conduct] = field(default_factory=lambda: (Conduct(), Conduct()))
    first_player: Conduct = field(default_factory=Conduct)
    """Of the first of A's two players, apart from its partner."""
    turns: tuple[list[tuple[float, int]], ...] = field(default_factory=lambda: ([], []))
    records: list[dict[str, Any]] = field(default_factory=list)
    lengths: list[float] = field(default_factory=list)
    """For each hand: the turns that a seat of side A had."""
    goings_out: int = 0

    def add_hand(self, hand: PlayedHand, group: int, team_a: int, *, keep_record: bool) -> None:
        self.groups.setdefault(group, []).append(hand.scores[team_a] - hand.scores[1 - team_a])
        for side, team in enumerate((team_a, 1 - team_a)):
            self.conduct[side].add(hand.conduct[team])
            self.turns[side].extend(hand.turns[team])
        self.first_player.add(hand.first_players[team_a])
        self.lengths.append(len(hand.turns[team_a]) / (hand.seats // 2))
        self.goings_out += hand.went_out
        if keep_record:
            self.records.append(hand.record)

    def add(self, other: "Report") -> None:
        for group, margins in other.groups.items():
            self.groups.setdefault(group, []).extend(margins)
        self.wins += other.wins
        self.records += other.records
        self.lengths += other.lengths
        self.goings_out += other.goings_out
        self.first_player.add(other.first_player)
        for side in (0, 1):
            self.conduct[side].add(other.conduct[side])
            self.turns[side].extend(other.turns[side])

    @property
    def hands(self) -> int:
        return sum(map(len, self.groups.values()))

    @property
    def margin(self) -> float:
        return sum(map(sum, self.groups.values())) / self.hands

    @property
    def margin_ci95(self) -> float | None:
        """Half the interval's width; a single pair gives none."""
        groups, margin = len(self.groups), self.margin
        if groups < 2:
            return None
        squares = sum((sum(each) - margin * len(each)) ** 2 for each in self.groups.values())
        return _student_95(groups - 1) * math.sqrt(squares * groups / (groups - 1)) / self.hands

    @property
    def won(self) -> float:
        return sum(self.wins) / len(self.wins)

    @property
    def own_turns(self) -> float:
        """The median hand's length, as one seat feels it."""
        return float(np.median(self.lengths))

    @property
    def went_out(self) -> float:
        """The share of hands that ended with someone going out."""
        return self.goings_out / self.hands

    def milliseconds(self, side: int, fewest_cards: int = 0) -> tuple[float, float, int]:
        """Per turn: the mean, the 99th percentile, and how many turns that is of."""
        times = [1000 * seconds for seconds, cards in self.turns[side] if cards >= fewest_cards]
        if not times:
            return 0.0, 0.0, 0
        return float(np.mean(times)), float(np.percentile(times, 99)), len(times)

    def as_json(self) -> dict[str, Any]:
        interval = self.margin_ci95
        return {
            "hands": self.hands,
            "margin": round(self.margin, 1),
            "margin_ci95": None if interval is None else round(interval, 1),
            "won": round(self.won, 3),
            "ms_per_turn": [round(self.milliseconds(side)[0], 2) for side in (0, 1)],
            "own_turns": self.own_turns,
            "went_out": round(self.went_out, 3),
            "yo_yo": [round(conduct.share(Rate.YO_YO), 4) for conduct in self.conduct],
        }

    def as_text(self, names: tuple[str, str], unit: str) -> str:
        interval = "" if self.margin_ci95 is None else f" ± {self.margin_ci95:.0f} (95%)"
        rows, columns = [["", "A", "B"]], list(self.conduct)
        if len(set(names_in(names[0], 4))) > 1:
            rows[0].append("A's first")
            columns.append(self.first_player)
        for label, cards in (("ms a turn", 0), (f"with {BIG_HAND} cards or more", BIG_HAND)):
            a, b = (_timing(*self.milliseconds(side, cards)) for side in (0, 1))
            rows.append([f"{label}: mean, p99", a, b])
        for rate in Rate:
            if any(conduct.chances[rate] for conduct in self.conduct):
                rows.append([rate.value, *(_share(conduct, rate) for conduct in columns)])
        width = max(len(row[0]) for row in rows)
        return "\n".join(
            [
                f"A: {names[0]}",
                f"B: {names[1]}",
                f"A's margin is {self.margin:+.0f}{interval} points a hand, in {self.hands} hands.",
                f"A won {self.won:.0%} of {len(self.wins)} {unit}. "
                f"A hand lasted {sum(map(len, self.turns)) / self.hands:.0f} turns.",
                f"A seat had {self.own_turns:g} turns of its own in the median hand. "
                f"Someone went out in {self.went_out:.0%} of hands.",
                *(row[0].ljust(width) + "".join(f"{cell:>18}" for cell in row[1:]) for row in rows),
            ]
        )


def _timing(mean: float, p99: float, turns: int) -> str:
    return f"{mean:.1f}, {p99:.1f}" if turns else "–"


def _share(conduct: Conduct, rate: Rate) -> str:
    chances = conduct.chances[rate]
    return f"{conduct.share(rate):.1%} of {chances}" if chances else "–"


def _student_95(freedom: int) -> float:
    """Student's two-sided 95% quantile: exact below 3 degrees of freedom, then within 1%."""
    exact = {1: 12.706, 2: 4.303}
    return exact.get(freedom, 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3)
