"""A room's standings are sums over its results."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ..members.models import Member, Status
from ..members.roster import Roster
from .models import Aside


@dataclass
class Line:
    """A person's or a pair's."""

    members: list[Member]
    place: int = 0
    played: int = 0
    won: int = 0
    points: int = 0
    best_canastra: int = 0
    run: int = 0
    """Wins in a row; losses count down. A level match ends either."""
    played_computers: int = 0
    beat_computers: int = 0

    @property
    def losses_running(self) -> int:
        return max(0, -self.run)

    @property
    def rank(self) -> tuple[bool, int, int, int]:
        """Most wins first, then fewest matches, then most points."""
        return not self.played, -self.won, self.played, -self.points

    def add(self, aside: str, played: int, won: int, points: int, canastra: int, run: int) -> None:
        if aside == Aside.COMPUTERS:
            self.played_computers += played
            self.beat_computers += won
            return
        self.played, self.won, self.points = (
            self.played + played,
            self.won + won,
            self.points + points,
        )
        self.best_canastra = max(self.best_canastra, canastra)
        self.run = self.run + run if abs(run) == played and run * self.run > 0 else run


@dataclass(frozen=True)
class Standings:
    everyone: list[Line]
    """With the members who have yet to play a person."""
    all_pairs: list[Line]

    @property
    def people(self) -> list[Line]:
        return [line for line in self.everyone if line.played]

    @property
    def pairs(self) -> list[Line]:
        return [line for line in self.all_pairs if line.played]

    @property
    def against_computers(self) -> list[Line]:
        lines = (line for line in self.everyone if line.played_computers)
        return sorted(lines, key=lambda line: (-line.beat_computers, line.played_computers))


def standings_of(
    roster: Roster,
    period: tuple[datetime, datetime] | None = None,
    also: Collection[Member] = (),
    real_cards: bool | None = None,
) -> Standings:
    """Of the room's members, and `also` of these who have left. By default, of both kinds."""
    lines: dict[tuple[int, ...], Line] = {
        (member.pk,): Line([member]) for member in roster.with_status(Status.ADMITTED)
    }
    results = roster.room.results.filter(aside__in=["", Aside.COMPUTERS], voided=False)
    if real_cards is not None:
        results = results.exclude(pad="") if real_cards else results.filter(pad="")
    if period:
        results = results.filter(ended_at__gte=period[0], ended_at__lt=period[1])
    columns = "member", "partner", "aside", "played", "won", "points", "best_canastra", "run"
    rows: Iterable[Any] = results.order_by("ended_at", "pk").values_list(*columns)
    for member, partner, *figures in rows:
        key = (min(member, partner), max(member, partner)) if partner else (member,)
        if key not in lines:
            lines[key] = Line([roster.members[each] for each in key if each in roster.members])
        lines[key].add(*figures)
    shown = [
        (key, line)
        for key, line in sorted(lines.items())
        if any(m.is_admitted or m in also for m in line.members)
    ]
    people, pairs = ([line for key, line in shown if len(key) == size] for size in (1, 2))
    return Standings(_placed(people), _placed(pairs))


def _placed(lines: list[Line]) -> list[Line]:
    """Equal records share a place."""
    places: dict[object, int] = {}
    lines.sort(key=lambda line: line.rank)
    for number, line in enumerate(lines, 1):
        line.place = places.setdefault(line.rank, number)
    return lines
