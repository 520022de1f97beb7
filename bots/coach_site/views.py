"""The coach's routes: a hint at the table, and the page that reviews a hand."""

import threading
from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.matches.table import load_table
from games.models import Hand, Seat
from games.views.sealed import reveals_cards
from games.views.table import no_seat
from games.visitors import seat_of, seat_or_404
from games.web.database import release_connection
from games.web.limits import Throttle, count_costly_page

from .. import coach
from ..live import bot_view
from . import reviews, sentences
from .review_page import findings

WAIT_SECONDS = 1.5
"""For a review, before the page shows progress instead."""

_hints = Throttle("hints", 60, seconds=60)
_thinking = threading.Lock()
"""One hint at a time, so that a move never shares the interpreter with more."""
_reviews = Throttle("reviews", 30, seconds=600)


@require_safe
@never_cache
def hint(request: HttpRequest, match_id: str) -> HttpResponse:
    seat = seat_or_404(request, match_id)
    if not _hints.spend(seat.player_id):
        return _no_hint(429, _("That was a lot of hints. Wait a moment."))
    table = load_table(match_id)
    position = table.in_play
    if len(table.people) > 1:
        return _no_hint(403, _("Hints are only for matches against the computer."))
    if not table.match.policy.hints:
        return _no_hint(403, _("Everyone plays this deal without hints."))
    if position is None or position.turn != seat.number:
        return _no_hint(409, _("Ask for a hint on your turn."))
    if request.GET.get("version") != str(table.match.version):
        return _no_hint(409, _("The table has moved on. Ask again."))
    release_connection()
    with _thinking:
        advice = coach.hint_for(bot_view(table.match, position, seat.number))
    if table.hand and not table.hand.hinted:
        Hand.objects.filter(pk=table.hand.pk).update(hinted=True)
    message = sentences.advice(advice, position)
    return JsonResponse({"move": advice["move"], "message": message})


def _no_hint(status: int, message: str) -> HttpResponse:
    return JsonResponse({"message": message}, status=status)


@require_safe
@never_cache
@reveals_cards
def review(request: HttpRequest, match_id: str) -> HttpResponse:
    seat = seat_of(request, match_id)
    if seat is None:
        return no_seat(request)
    finished = {str(hand.number): hand for hand in seat.match.hands.revealed()}
    hand = finished.get(request.GET.get("hand") or next(reversed(finished), ""))
    if hand is None:
        raise Http404
    seats, status = _review_or_status(hand, seat)
    context = {"match": seat.match, "hand": hand, "hands": finished.values(), "status": status}
    if seats:
        count_costly_page(request)
        context |= findings(hand, seat, seats)
    return render(request, "bots/review.html", context, status=status)


def _review_or_status(hand: Hand, seat: Seat) -> tuple[list[coach.SeatReview] | None, int]:
    if seats := reviews.stored(hand):
        return seats, 200
    asker = seat.player_id
    if reviews.is_claimed_elsewhere(hand):
        return None, 202
    if not reviews.is_under_way(hand) and (reviews.is_busy(asker) or not _reviews.spend(asker)):
        return None, 429
    coming = reviews.begin(hand, asker)
    release_connection()
    with suppress(TimeoutError):
        seats = coming.result(WAIT_SECONDS)
        return seats, 200 if seats else 503
    return None, 202
