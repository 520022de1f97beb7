"""The replay's page, for a match's players and for those who have its share link."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from ..live.snapshot import seat_summaries
from ..matches.records import hand_record
from ..models import Hand, Match, Seat, Share
from ..visitors import seat_of
from ..web.limits import costly
from ..web.links import shareable_url
from .replay_frames import frames_of
from .sealed import reveals_cards
from .table import no_seat


@require_safe
@never_cache
@reveals_cards
@costly
def replay(request: HttpRequest, match_id: str) -> HttpResponse:
    seat = seat_of(request, match_id)
    if seat is None:
        return no_seat(request)
    share = Share.objects.filter(match_id=match_id).first()
    link = share and shareable_url(request, share.get_absolute_url())
    return replay_page(request, seat.match, seat.number, {"seated": True, "share_link": link})


@require_safe
@never_cache
@costly
def shared(request: HttpRequest, token: str) -> HttpResponse:
    share = Share.objects.filter(token=token).first()
    if share is None:
        return render(request, "games/replay_missing.html", {"no_link": True}, status=404)
    record_url = reverse("games:shared_record", args=[token])
    return replay_page(request, share.match, share.seat, {"record_url": record_url})


def replay_page(
    request: HttpRequest, match: Match, seat: int, context: dict[str, Any]
) -> HttpResponse:
    """For someone who did not play, `context` may have a `record_url`."""
    hands = list(match.hands.revealed())
    hand = _asked_for(request, hands)
    context = context | {"match": match, "hands": hands}
    if hand is None:
        return render(request, "games/replay_missing.html", context, status=404)
    context |= {
        "rules": match.settings.rules,
        "number": hand.number,
        "scores": [(each.number, _from_seat(each, seat)) for each in hands],
    }
    return record_page(request, hand_record(hand), match.seats.all(), seat, context)


def record_page(
    request: HttpRequest,
    record: dict[str, Any],
    seats: Iterable[Seat],
    seat: int,
    context: dict[str, Any],
) -> HttpResponse:
    """One hand's record, seen from a seat.

    `context` has its `rules` and its `number`, and may say `whose` it is and the `way_back`.
    """
    company = seat_summaries(list(seats), seat)
    recorded = frames_of(record, seat) | {
        "hand": context["number"],
        "seat": seat,
        "seated": "seated" in context,
        # Who is connected now has nothing to do with the hand.
        "seats": [each | {"present": True, "stand_in": None} for each in company],
    }
    return render(request, "games/replay.html", context | {"recorded": recorded})


def _asked_for(request: HttpRequest, hands: list[Hand]) -> Hand | None:
    number = request.GET.get("hand")
    return next((hand for hand in hands if not number or str(hand.number) == number), None)


def _from_seat(hand: Hand, seat: int) -> list[int]:
    """Our score, then theirs."""
    scores = [sheet["total"] for sheet in hand.sheets or ()]
    return scores[::-1] if seat % 2 else scores
