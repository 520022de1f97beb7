from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.matches import service
from games.models import Level, Seat
from games.visitors import enrolled_player, seat_or_404

from .. import limits


@require_POST
def deal_again(request: HttpRequest, match_id: str) -> HttpResponse:
    """A finished hand from its start. Computers keep their seats, and take the other people's."""
    mine = seat_or_404(request, match_id)
    hands = {str(hand.number): hand for hand in mine.match.hands.finished()}
    hand = hands.get(request.POST.get("hand", ""))
    if hand is None:
        raise Http404
    limits.count_start(request)
    seats = [Seat(level=seat.level or Level.HARD) for seat in mine.match.seats.all()]
    seats[mine.number] = Seat(player=enrolled_player(request), name=mine.name)
    return redirect(service.deal_again(hand, seats))
