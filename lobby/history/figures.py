"""Adding up a person's matches, game by game. The database does most of it."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import (
    Case,
    Count,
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

from games.kinds import IN_STATISTICS
from games.models import Level, Seat
from games.people import Person
from games.rules import TEAMS
from games.rules.melds import CANASTRA_KINDS

from .models import Summary
from .results import FRIENDS, STRANGERS, results_of

SUMMED_AFTER = 100
"""Finished matches that are not in the summary."""


@dataclass
class Figures:
    last_played: float = 0
    best_hand: int | None = None
    counts: Counter[str] = field(default_factory=Counter)
    """Of each kind of canastra, and of results under keys such as "hard 2v2 won"."""

    def add(self, last_played: float = 0, best_hand: int | None = None, counts: Any = ()) -> None:
        self.last_played = max(self.last_played, last_played)
        self.best_hand = max({self.best_hand, best_hand} - {None}, default=None)  # type: ignore[type-var]
        self.counts.update(counts)


def figures_of(person: Person | None) -> dict[str, Figures]:
    """By game. Finished hands count even if their match is still open."""
    seats, games = Seat.objects.of(person).filter(invited=False), dict[str, Figures]()
    ended = seats.filter(ended_at__isnull=False)
    summary = Summary.objects.filter(person=person).first()
    if summary and summary.checksum == _checksum(ended, summary.through):
        games = {game: Figures() for game in summary.figures}
        for game, stored in summary.figures.items():
            games[game].add(**stored)
        ended = seats.filter(ended_at__gt=summary.through)
    newer = ended.aggregate(count=Count("pk"), last=Max("ended_at"))
    if newer["count"]:
        checksum = _checksum(seats, newer["last"]) if newer["count"] > SUMMED_AFTER else None
        _add_up(ended.filter(ended_at__lte=newer["last"]), games)
        if checksum:
            figures = {game: vars(each) for game, each in games.items()}
            fields = {"through": newer["last"], "checksum": checksum, "figures": figures}
            Summary.objects.update_or_create(person=person, defaults=fields)
    _add_up(seats.filter(ended_at=None), games)
    return games


def _checksum(seats: QuerySet[Seat], through: datetime) -> dict[str, int]:
    return seats.filter(ended_at__lte=through).aggregate(count=Count("pk"), ids=Sum("pk"))


def _add_up(seats: QuerySet[Seat], games: dict[str, Figures]) -> None:
    seats = seats.filter(match__kind__in=IN_STATISTICS).order_by()
    for game, last in seats.values_list("match__rules").annotate(Max("match__played_at")):
        figures, theirs = games.setdefault(game, Figures()), seats.filter(match__rules=game)
        figures.add(last.timestamp(), counts=_count_results(theirs))
        for team in TEAMS:
            hands = _hands_of(theirs, team)
            figures.add(best_hand=hands.pop("best"), counts=hands)


def _count_results(seats: QuerySet[Seat]) -> Counter[str]:
    """It must agree with `Result`, which it leaves the unusual matches to."""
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
    found = [(met, mode, side == winner) for met, mode, side, winner in rows.iterator()]
    unusual_results = (each for each in results_of(seats.filter(unusual)) if each.counts)
    found += [(each.company, each.match.mode, each.won) for each in unusual_results]
    return Counter(f"{met} {mode} {'won' if won else 'lost'}" for met, mode, won in found)


def _hands_of(seats: QuerySet[Seat], team: int) -> dict[str, int]:
    """The best score, and the canastras of each kind."""

    def figure(path: str) -> Cast:
        return Cast(F(f"match__hands__sheets__{team}__{path}"), IntegerField())

    hands = seats.filter(number__in=(team, team + 2), match__hands__number__gte=F("first_hand"))
    sums = {kind: Sum(figure(f"canastra_counts__{kind}"), default=0) for kind in CANASTRA_KINDS}
    return hands.aggregate(best=Max(figure("total")), **sums)
