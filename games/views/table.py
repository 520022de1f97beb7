"""The table's page, and the match's record. The page holds no cards: they come over the socket."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from ..matches.records import match_record
from ..visitors import seat_of, seat_or_404
from ..web.limits import costly
from .sealed import reveals_cards
from .seat_link import seat_link


@require_safe
@never_cache
def table(request: HttpRequest, match_id: str) -> HttpResponse:
    seat = seat_of(request, match_id)
    if seat is None:
        return no_seat(request)
    context = {"match": seat.match, "seat": seat.number, "seat_link": seat_link(request, seat)}
    return render(request, "games/table.html", context)


@require_safe
@never_cache
@reveals_cards
@costly
def record(request: HttpRequest, match_id: str) -> HttpResponse:
    return JsonResponse(match_record(seat_or_404(request, match_id).match))


def no_seat(request: HttpRequest) -> HttpResponse:
    """The same answer whether the match is someone else's or does not exist."""
    return render(request, "games/no_seat.html", status=404)
