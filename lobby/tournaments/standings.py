"""A tournament's standings are sums over its tables' results."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from games.rules import TEAMS
from games.rules.match import VICTORY_POINTS

from .models import Player, RoundTable


@dataclass
class Line:
    entrant_id: int
    players: list[Player]
    place: int = 0
    played: int = 0
    missed: int = 0
    """Rounds in which they had a table and were not there. Each scores nothing."""
    byes: int = 0
    earned_victory_points: int = 0
    earned_points: int = 0
    margins: list[Fraction] = field(default_factory=list)
    """On the same cards: by how much they did better than the others who held theirs."""

    @property
    def is_out(self) -> bool:
        return all(player.out for player in self.players)

    @property
    def victory_points(self) -> Fraction:
        return self._with_byes(self.earned_victory_points, before_any=VICTORY_POINTS // 2)

    @property
    def points(self) -> Fraction:
        return self._with_byes(self.earned_points, before_any=0)

    @property
    def margin(self) -> int:
        return round(sum(self.margins))

    @property
    def record(self) -> tuple[Fraction, Fraction]:
        return self.victory_points, self.points

    def add(self, table: RoundTable, team: int, margin: Fraction | None) -> None:
        self.played += 1
        self.earned_victory_points += table.victory_points[team]
        self.earned_points += table.points[team]
        self.margins += [] if margin is None else [margin]

    def _with_byes(self, earned: int, before_any: int) -> Fraction:
        """A bye scores their own mean."""
        rounds = self.played + self.missed
        return earned + self.byes * (Fraction(earned, rounds) if rounds else Fraction(before_any))


def placed(lines: Iterable[Line]) -> list[Line]:
    """Equal records share a place."""
    ordered, places = sorted(lines, key=lambda line: line.record, reverse=True), dict[object, int]()
    for number, line in enumerate(ordered, 1):
        line.place = places.setdefault(line.record, number)
    return ordered


def margins_in(tables: list[RoundTable], hand: int) -> dict[RoundTable, Fraction]:
    """Team 0's lead in one hand of a round, counted from 0, less the mean at the other tables.

    A corrected table is left out, since its hands no longer say what its result was.
    """
    ours, theirs = TEAMS
    counted = (table for table in tables if len(table.scores) > hand and not table.corrected)
    leads = {table: table.scores[hand][ours] - table.scores[hand][theirs] for table in counted}
    total, others = sum(leads.values()), len(leads) - 1
    return {table: lead - Fraction(total - lead, others) for table, lead in leads.items() if others}
