"""Who a request comes from. A guest is a Player id in the session, made on their first post."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone

from .models import Player, Seat

PLAYER_KEY = "player"


@dataclass(frozen=True, slots=True)
class Visitor:
    player_id: int | None
    user_id: int | None

    def players(self) -> QuerySet[Player]:
        """This browser's player, and all those of the account that is logged in."""
        if self.user_id is not None:
            return Player.objects.filter(Q(pk=self.player_id) | Q(user_id=self.user_id))
        if self.player_id is not None:
            return Player.objects.filter(pk=self.player_id)
        return Player.objects.none()

    def seat_in(self, match_id: str) -> Seat | None:
        """If guest and account sit at one table, each browser keeps the seat that it took."""
        seats = Seat.objects.of(self.players()).filter(match_id=match_id)
        return min(seats, key=lambda seat: seat.player_id != self.player_id, default=None)


def visitor_of(request: HttpRequest) -> Visitor:
    """Stores nothing."""
    # The user first: finding that a login is no longer valid empties the session.
    user_id = request.user.pk
    return Visitor(request.session.get(PLAYER_KEY), user_id)


def seat_or_404(request: HttpRequest, match_id: str) -> Seat:
    seat = visitor_of(request).seat_in(match_id)
    if seat is None:
        raise Http404
    return seat


def enrolled_player(request: HttpRequest) -> Player:
    """This browser's player, made if there is none. It also renews the cookie."""
    visitor = visitor_of(request)
    known = Player.objects.filter(pk=visitor.player_id).first() if visitor.player_id else None
    player = known or Player()
    player.user_id = player.user_id or visitor.user_id
    player.active_at = timezone.now()
    player.save()
    request.session[PLAYER_KEY] = player.pk
    return player
