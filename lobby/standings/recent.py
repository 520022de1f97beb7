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
    online, typed = room.matches.exclude(MATCH_IS_OPEN), room.results.exclude(pad="")
    online = online.none() if real_cards else online
    typed = typed.none() if real_cards is False else typed
    latest: list[tuple[datetime, Any]] = [
        *online.order_by("-match__played_at").values_list("match__played_at", "match")[: end + 1],
        *typed.order_by("-ended_at").values_list("ended_at", "pad").distinct()[: end + 1],
    ]
    keys = [key for _, key in sorted(latest, reverse=True)]
    shown = keys[end - MATCHES_SHOWN : end]
    if page == 1:
        lately = room.corrections.filter(made_at__gt=timezone.now() - CORRECTION_SHOWN_FOR)
        corrected = lately.order_by("-pk").values_list("match", "pad")[:MATCHES_SHOWN]
        shown += [match or pad for match, pad in corrected]
    rows = online.filter(match__in=shown).select_related("match").prefetch_related("match__seats")
    is_shown = Q(match__in=shown) | Q(pad__in=shown)
    results = list(room.results.filter(is_shown).order_by("pk"))
    corrections = list(room.corrections.filter(is_shown))
    tokens = {each.pad for each in results if each.pad and real_cards is not False}
    pads = room.pads.in_bulk(tokens, field_name="token")
    played = [_online(each.match) for each in rows]
    played += [_typed(token, pads.get(token), results, roster) for token in tokens]
    played.sort(key=lambda each: each["played_at"], reverse=True)
    return {
        "recent": [each | _counting(each["key"], roster, results, corrections) for each in played],
        "older": page + 1 if len(keys) > end else None,
    }


def _counting(
    key: str, roster: Roster, results: list[Result], corrections: list[Correction]
) -> dict[str, Any]:
    results = [each for each in results if key in (each.match_id, each.pad) and not each.partner_id]
    return {
        "against_computers": any(each.aside == Aside.COMPUTERS for each in results),
        "not_counted": [(roster.members.get(r.member_id), r.aside) for r in results if r.aside],
        "has_results": bool(results),
        "voided": any(each.voided for each in results),
        "corrections": [
            (roster.members.get(each.member_id or 0), each.voided, age_of(each.made_at))
            for each in corrections
            if key in (each.match_id, each.pad)
        ][-4:],
    }


def _online(match: Match) -> dict[str, Any]:
    """The winners first."""
    seats, teams = list(match.seats.all()), (1, 0) if match.winner else (0, 1)
    return {
        "match": match,
        "key": match.pk,
        "played_at": match.played_at,
        "age": age_of(match.played_at),
        "level": match.ended_level,
        "sides": [{"seats": seats[team::2], "total": match.totals[team]} for team in teams],
        "victory_points": sorted(victory_points(match) or (), reverse=True),
    }


def _typed(token: str, pad: Pad | None, results: list[Result], roster: Roster) -> dict[str, Any]:
    """From its results, since they outlast its pad."""
    rows = sorted((each for each in results if each.pad == token), key=lambda each: -each.won)
    paired = {key for each in rows if each.partner_id for key in (each.member_id, each.partner_id)}
    sides = [
        {
            "members": [
                roster.members.get(key) for key in (each.member_id, each.partner_id) if key
            ],
            "total": each.points,
        }
        for each in rows
        if each.partner_id or each.member_id not in paired
    ]
    return {
        "real_cards": True,
        "pad": pad,
        "key": token,
        "played_at": rows[0].ended_at,
        "age": age_of(rows[0].ended_at),
        "level": not rows[0].run,
        "sides": sides,
        "victory_points": sorted((pad and pad.match.victory_points) or (), reverse=True),
    }
