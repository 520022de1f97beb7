"""Matches that start with one press: against the computer, a deal again, and the rematch."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.live.hub import change_from_view
from games.matches import service
from games.models import Level, Mode, Player, Seat
from games.visitors import enrolled_player, seat_or_404

from . import limits
from .forms import QuickMatchForm

PARTNER_LEVEL = Level.HARD


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    form = QuickMatchForm(request, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(
            request, "lobby/play.html", {"form": form}, status=400 if form.errors else 200
        )
    if not limits.may_start(request):
        return limits.too_many(request)
    form.remember()
    choices = form.cleaned_data
    seats = against_computers(enrolled_player(request), Mode(choices["mode"]), choices["level"])
    return redirect(service.create_match(seats, target=choices["target"]))


def against_computers(player: Player, mode: Mode, level: str) -> list[Seat]:
    you = Seat(player=player, name=player.name)
    return [you, Seat(level=level), Seat(level=PARTNER_LEVEL), Seat(level=level)][: mode.seats]


@require_POST
def deal_again(request: HttpRequest, match_id: str) -> HttpResponse:
    """A finished hand from its start. Computers keep their seats, and take the other people's."""
    mine = seat_or_404(request, match_id)
    hands = {str(hand.number): hand for hand in mine.match.hands.finished()}
    hand = hands.get(request.POST.get("hand", ""))
    if hand is None:
        raise Http404
    if not limits.may_start(request):
        return limits.too_many(request)
    seats = [Seat(level=seat.level or Level.HARD) for seat in mine.match.seats.all()]
    seats[mine.number] = Seat(player=enrolled_player(request), name=mine.name)
    return redirect(service.deal_again(hand, seats))


@require_POST
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    """Whoever asks first opens the rematch, and the others join it by asking too."""
    match = seat_or_404(request, match_id).match
    if match.over and not match.rematch_id:
        if not limits.may_start(request):
            return limits.too_many(request)
        match = change_from_view(match_id, service.open_rematch).match
    enrolled_player(request)
    return redirect("games:table", match.rematch_id or match_id)
