"""Counting a result among the day's, and reading where it stands."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import F, Sum

from games.kinds import Kind
from games.matches.table import Table

from ..calendar import DAY, today
from ..seating.duplicates import are_among, versions_met
from .deals import SEAT, ranking_now
from .models import DailyAttempt, DailyDeal, LeadCount, Ranking

ENOUGH_TO_COMPARE = 5


@dataclass(frozen=True)
class Field:
    """Everyone in a ranking."""

    counts: dict[int, int]
    """By lead."""

    @property
    def players(self) -> int:
        return sum(self.counts.values())

    @property
    def is_small(self) -> bool:
        return self.players < ENOUGH_TO_COMPARE

    def percent_beaten_by(self, lead: int) -> int:
        """Of the others, for a lead that is among the counts. Nobody beats an equal lead."""
        beaten = sum(players for other, players in self.counts.items() if other < lead)
        return 100 * beaten // max(1, self.players - 1)


def field_of(ranking: Ranking) -> Field:
    return Field(dict(ranking.counts.values_list("lead", "players")))


def players_of(deal: DailyDeal) -> int:
    """How many are ranked, under any version."""
    counts = LeadCount.objects.filter(ranking__deal=deal)
    return int(counts.aggregate(players=Sum("players", default=0))["players"])


def main_ranking(deal: DailyDeal) -> Ranking:
    """The one that most people are in."""
    rankings = deal.rankings.annotate(players=Sum("counts__players", default=0))
    return rankings.order_by("-players", "pk").first() or ranking_now(deal)


def on_match_ended(table: Table, **signal: Any) -> None:
    match, hand = table.match, table.hand
    if match.kind != Kind.DAILY or hand is None or hand.sheets is None:
        return
    attempt = DailyAttempt.objects.select_related("ranking").filter(match=match).first()
    if attempt is None:
        return
    attempt.lead, met = hand.lead_of(SEAT), versions_met(hand, table.seats[SEAT])
    # Once the seal is off, the secret is public and the cards could have been looked up.
    attempt.ranked = not match.policy.reveals and are_among(met, attempt.ranking.computers)
    attempt.save(update_fields=["lead", "ranked"])
    if attempt.ranked:
        count, _ = attempt.ranking.counts.get_or_create(lead=attempt.lead)
        LeadCount.objects.filter(pk=count.pk).update(players=F("players") + 1)


def streak_of(days_finished: Iterable[date]) -> int:
    """Days in a row. It stands until a whole day has been missed."""
    days = set(days_finished)
    last, streak = today() if today() in days else today() - DAY, 0
    while last - streak * DAY in days:
        streak += 1
    return streak
