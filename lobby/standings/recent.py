"""A room's finished matches, as its standings list them."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from games.matches.verdicts import victory_points
from games.models import MATCH_IS_OPEN, Match

from ..calendar import age_of
from ..members.roster import Roster
from ..real_cards.models import Pad
from .models import Aside, Correction, Result

MATCHES_SHOWN = 10
CORRECTION_SHOWN_FOR = timedelta(days=30)


def recent_matches(roster: Roster, page: int, real_cards: bool | None) -> dict[str, Any]:
    """From 1. The first page also has any older match that was corrected lately."""
    room, end = roster.room, page * MATCHES_SHOWN
    online, pads = room.matches.exclude(MATCH_IS_OPEN), room.pads.filter(over=True)
    online = online.none() if real_cards else online
    pads = pads.none() if real_cards is False else pads
    latest: list[tuple[datetime, Any]] = [
        *online.order_by("-match__played_at").values_list("match__played_at", "match")[: end + 1],
        *pads.order_by("-played_at").values_list("played_at", "token")[: end + 1],
    ]
    keys = [key for _, key in sorted(latest, reverse=True)]
    shown = keys[end - MATCHES_SHOWN : end]
    if page == 1:
        lately = room.corrections.filter(made_at__gt=timezone.now() - CORRECTION_SHOWN_FOR)
        corrected = lately.order_by("-pk").values_list("match", "pad__token")[:MATCHES_SHOWN]
        shown += [match or pad for match, pad in corrected]
    rows = online.filter(match__in=shown).select_related("match").prefetch_related("match__seats")
    typed = list(pads.filter(token__in=shown).prefetch_related("seats"))
    is_shown = Q(match__in=shown) | Q(pad__in=typed)
    results = list(room.results.filter(is_shown, partner=None))
    corrections = list(room.corrections.filter(is_shown))
    played: list[Match | Pad] = [*(each.match for each in rows), *typed]
    played.sort(key=lambda each: each.played_at, reverse=True)
    return {
        "recent": [_summary(each, roster, results, corrections) for each in played],
        "older": page + 1 if len(keys) > end else None,
    }


def _summary(
    played: Match | Pad, roster: Roster, results: list[Result], corrections: list[Correction]
) -> dict[str, Any]:
    results = [each for each in results if played.pk in (each.match_id, each.pad_id)]
    return {
        **(_typed(played, roster) if isinstance(played, Pad) else _online(played)),
        "level": played.winner is None,
        "age": age_of(played.played_at),
        "against_computers": any(each.aside == Aside.COMPUTERS for each in results),
        "not_counted": [(roster.members.get(r.member_id), r.aside) for r in results if r.aside],
        "has_results": bool(results),
        "voided": any(each.voided for each in results),
        "corrections": [
            (roster.members.get(each.member_id or 0), each.voided, age_of(each.made_at))
            for each in corrections
            if played.pk in (each.match_id, each.pad_id)
        ][-4:],
    }


def _online(match: Match) -> dict[str, Any]:
    seats, teams = list(match.seats.all()), _winners_first(match.winner)
    return {
        "match": match,
        "key": match.pk,
        "sides": [{"seats": seats[team::2], "total": match.totals[team]} for team in teams],
        "victory_points": sorted(victory_points(match) or (), reverse=True),
    }


def _typed(pad: Pad, roster: Roster) -> dict[str, Any]:
    members, match = [roster.members.get(seat.member_id) for seat in pad.seats.all()], pad.match
    teams = _winners_first(pad.winner)
    return {
        "pad": pad,
        "key": pad.token,
        "sides": [{"members": members[team::2], "total": match.totals[team]} for team in teams],
        "victory_points": sorted(match.victory_points or (), reverse=True),
    }


def _winners_first(winner: int | None) -> tuple[int, int]:
    return (1, 0) if winner else (0, 1)
