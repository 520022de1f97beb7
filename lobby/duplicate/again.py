from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.matches import service
from games.models import Level
from games.views.sealed import reveals_cards
from games.visitors import enrolled_player, seat_or_404

from .. import limits
from .attempts import hand_asked, seats_for


@require_POST
@reveals_cards
def deal_again(request: HttpRequest, match_id: str) -> HttpResponse:
    """A finished hand from its start. Computers keep their seats, and take the other people's."""
    mine = seat_or_404(request, match_id)
    hand = hand_asked(request, mine.match)
    limits.count_start(request)
    levels = [seat.level or Level.HARD for seat in mine.match.seats.all()]
    seats = seats_for(enrolled_player(request), mine.name, mine.number, levels)
    return redirect(service.deal_again(hand, seats))
