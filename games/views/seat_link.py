"""The private link that moves a seat to another browser."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from ..live.hub import change_from_view
from ..matches import presence
from ..matches.table import load_table
from ..models import Match, Seat
from ..visitors import enrolled_player, visitor_of
from ..web.links import shareable_url


def seat_link(request: HttpRequest, seat: Seat) -> str:
    """The token is in the fragment, which no server log or link preview ever sees."""
    page = shareable_url(request, reverse("games:move_seat", args=[seat.match_id]))
    return f"{page}#{seat.token}"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def move_seat(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id)
    if visitor_of(request).seat_in(match_id):
        return redirect(match)
    if request.method != "POST":
        return render(request, "games/move_seat.html")
    seat = presence.seat_with_token(load_table(match_id), request.POST.get("token", ""))
    if seat is None:
        return render(request, "games/move_seat.html", {"spent": True}, status=403)
    change = partial(presence.move_seat, seat=seat, player=enrolled_player(request))
    next_id: str | None = match_id
    while next_id:
        next_id = change_from_view(next_id, change).match.rematch_id
    return redirect(match)
