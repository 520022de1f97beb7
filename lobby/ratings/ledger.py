"""Which matches are rated, and settling each seat of one exactly once."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from games.levels import strongest_level
from games.matches.forfeits import would_lose_by_quitting
from games.matches.table import Table, load_table
from games.matches.verdicts import Verdict, verdict_on
from games.models import Match, Ruling, Seat
from games.rules import score, team_of

from ..live.models import Lock
from .counting import count_from, skill_of
from .models import Outcome, RatedSeat
from .skill import Entrant, computer

ABANDONED_AFTER = timedelta(days=7)
TELLING_LEAD = 300
"""In a hand that is still in play. Less may be only cards that have yet to go down."""


def enter(match: Match) -> None:
    """Rate this new match, if it goes to a target under the usual rules, in the same transaction.

    The result is theirs who sit there now, or a seat link could pass a loss to a new guest.
    """
    if not match.policy.rated or match.house or match.length:
        return
    seats = list(match.seats.all())
    table = [
        Entrant(seat.player_id, *skill_of(seat.player_id, match.rules)[:2])
        if seat.player_id
        else computer(match.rules, seat.level or strongest_level(match.settings.rules))
        for seat in seats
    ]
    RatedSeat.objects.bulk_create(
        RatedSeat(
            person_id=person_id, match=match, number=seat.number, rules=match.rules, table=table
        )
        for seat in seats
        if (person_id := seat.player_id)
    )


def settle(table: Table) -> None:
    """A match has ended, or someone has forfeited it."""
    match, unsettled = table.match, RatedSeat.objects.unsettled().filter(match_id=table.match.pk)
    if not match.policy.rated or not unsettled.exists():
        return
    Lock.take("ratings")
    for rated in unsettled.order_by("number"):
        outcome = outcome_of(table.seats[rated.number], table.seats, match)
        if outcome is None:
            continue
        for seat in table.seats if match.over else ():
            if seat.forfeited:
                # It was a computer that finished the match in this seat.
                rated.table[seat.number] = computer(
                    match.rules, strongest_level(match.settings.rules)
                )
        _settle(rated, outcome)


def outcome_of(seat: Seat, seats: tuple[Seat, ...], match: Match) -> Outcome | None:
    verdict = verdict_on(seat, seats, match)
    if verdict == Verdict.WON and match.had_a_hint():
        return Outcome.HINTED
    if verdict == Verdict.ABSENT:
        return Outcome.LEFT
    if seat.ruling == Ruling.CALLED_OFF:
        return Outcome.CALLED_OFF
    return Outcome(verdict) if verdict else None


def settle_abandoned(seats: QuerySet[RatedSeat]) -> None:
    """Whoever is behind in a match left for a week has lost it, though they may still finish it."""
    due = seats.filter(
        order=None,
        match__played_at__lt=timezone.now() - ABANDONED_AFTER,
        weighed_at__lt=F("match__version"),
    )
    for seat_id in list(due.values_list("pk", flat=True)):
        with transaction.atomic():
            Lock.take("ratings")
            for rated in due.filter(pk=seat_id).select_related("match"):
                _weigh(rated)


def _weigh(rated: RatedSeat) -> None:
    assert rated.match
    table = load_table(rated.match.pk)
    match, team = table.match, team_of(rated.number)
    if _lead_of(team, table) < 0 and would_lose_by_quitting(table, rated.number):
        _settle(rated, Outcome.ABANDONED)
    else:
        rated.weighed_at = match.version
        rated.save(update_fields=["weighed_at"])


def _lead_of(team: int, table: Table) -> int:
    totals, position = table.match.totals, table.in_play
    lead = totals[team] - totals[1 - team]
    scores = score(position) if position else [0, 0]
    in_hand = scores[team] - scores[1 - team]
    return lead + in_hand if abs(in_hand) >= TELLING_LEAD else lead


def _settle(rated: RatedSeat, outcome: Outcome) -> None:
    order = (RatedSeat.objects.aggregate(last=Max("order"))["last"] or 0) + 1
    rated.outcome, rated.order, rated.settled_at = outcome, order, timezone.now()
    rated.save()
    count_from(order, rated.person_id, rated.rules)
