from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.live.hub import change_from_view
from games.matches import presence, service
from games.models import Match
from games.views.sealed import reveals_cards
from games.visitors import enrolled_player, seat_or_404, visitor_of

from .. import limits
from ..forms import QuickMatchForm
from ..profiles import profile_for
from ..ratings import choice
from ..rooms.matches import RoomMovedOnError
from .matches import against_computers


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    form = QuickMatchForm(request, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(
            request, "lobby/play.html", {"form": form}, status=400 if form.errors else 200
        )
    limits.count_start(request)
    form.remember()
    player, chosen = enrolled_player(request), form.cleaned_data
    choice.remember(profile_for(player.pk), chosen["rated"])
    rated = chosen["rated"] and not (chosen["unrated"] or choice.is_waiting(visitor_of(request)))
    return redirect(against_computers(player, form.settings, chosen["level"], rated))


@require_POST
@reveals_cards
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    """Whoever asks first opens the rematch, and the others join it by asking too."""
    seat = seat_or_404(request, match_id)
    if not seat.match.over:
        return redirect(seat.match)
    if not seat.match.policy.rematch:
        return redirect("lobby:tables")
    match = seat.match.latest_rematch()
    if not visitor_of(request).seat_in(match.pk):
        return redirect(match)
    if match.over or _is_old_attempt(match):
        limits.count_start(request)
        try:
            match = _next_after(seat.match, match)
        except RoomMovedOnError as moved_on:
            return redirect("lobby:tables" if seat.stranger else moved_on.room)
    enrolled_player(request)
    change_from_view(match.pk, partial(presence.accept_invitation, seat=seat.number))
    return redirect(match)


def _is_old_attempt(match: Match) -> bool:
    """Playing a deal again always starts from its first move."""
    return match.policy.one_hand and match.moves.exists()


def _next_after(first: Match, last: Match) -> Match:
    if last.over:
        return change_from_view(last.pk, service.open_rematch).match.latest_rematch()
    return service.deal_again(first.hands.get(), service.same_seats(first.seats.all()))
