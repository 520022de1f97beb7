"""What the home page shows of the lobby. Reading it stores nothing."""

from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from games.models import Match
from games.visitors import visitor_of

from .forms import QuickMatchForm, RoomForm
from .models import ROOM_LIFETIME, Room

MATCHES_OFFERED = 3


def home_context(request: HttpRequest) -> dict[str, Any]:
    """Each of `unfinished_matches` has `us` and `them`, its totals from the visitor's side."""
    visitor = visitor_of(request)
    matches = Match.objects.played_by(visitor.players()).unfinished().filter(practice=False)
    unfinished: list[Any] = list(matches.prefetch_related("seats")[:MATCHES_OFFERED])
    for match in unfinished:
        seat = visitor.seat_in(match.pk)
        match.us, match.them = match.totals[:: -1 if seat and seat.team else 1]
    rooms = Room.objects.filter(
        match=None,
        seats__player__in=visitor.players(),
        active_at__gt=timezone.now() - ROOM_LIFETIME,
    )
    return {
        "first_visit": visitor.player_id is None and visitor.user_id is None,
        "quick_match_form": QuickMatchForm(request),
        "room_form": RoomForm(request),
        "unfinished_matches": unfinished,
        "open_room": rooms.order_by("-active_at").first(),
    }
