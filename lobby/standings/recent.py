"""A room's finished matches, as its standings list them."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.matches.verdicts import victory_points
from games.models import MATCH_IS_OPEN, Match

from ..calendar import age_of
from ..members.roster import Roster
from .models import Aside, Correction, Result

MATCHES_SHOWN = 10
CORRECTION_SHOWN_FOR = timedelta(days=30)


def recent_matches(roster: Roster, page: int) -> dict[str, Any]:
    """From 1. The first page also has any older match that was corrected lately."""
    room, start = roster.room, (page - 1) * MATCHES_SHOWN
    finished = room.matches.exclude(MATCH_IS_OPEN).order_by("-pk")
    ids = list(finished.values_list("match", flat=True)[start : start + MATCHES_SHOWN + 1])
    shown, has_older = ids[:MATCHES_SHOWN], len(ids) > MATCHES_SHOWN
    if page == 1:
        lately = room.corrections.filter(made_at__gt=timezone.now() - CORRECTION_SHOWN_FOR)
        shown += lately.order_by("-pk").values_list("match", flat=True)[:MATCHES_SHOWN]
    rows = finished.filter(match__in=shown).select_related("match").prefetch_related("match__seats")
    results = list(room.results.filter(match__in=shown, partner=None))
    corrections = list(room.corrections.filter(match__in=shown))
    return {
        "recent": [_summary(each.match, roster, results, corrections) for each in rows],
        "older": page + 1 if has_older else None,
    }


def _summary(
    match: Match, roster: Roster, results: list[Result], corrections: list[Correction]
) -> dict[str, Any]:
    """The winners first."""
    teams, seats = (1, 0) if match.winner else (0, 1), list(match.seats.all())
    results = [each for each in results if each.match_id == match.pk]
    return {
        "match": match,
        "sides": [{"seats": seats[team::2], "total": match.totals[team]} for team in teams],
        "victory_points": sorted(victory_points(match) or (), reverse=True),
        "age": age_of(match.played_at),
        "against_computers": any(each.aside == Aside.COMPUTERS for each in results),
        "not_counted": [(roster.members.get(r.member_id), r.aside) for r in results if r.aside],
        "has_results": bool(results),
        "voided": any(each.voided for each in results),
        "corrections": [
            (roster.members.get(each.member_id or 0), each.voided, age_of(each.made_at))
            for each in corrections
            if each.match_id == match.pk
        ][-4:],
    }
