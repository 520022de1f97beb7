"""What the home page shows of the lobby. Reading it stores nothing."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from games.matches.verdicts import Verdict
from games.models import Match, Seat
from games.visitors import Visitor, visitor_of

from .duplicate.challenge.entries import made_by
from .duplicate.daily.diary import streak_context
from .forms import QuickMatchForm, RoomForm
from .models import KEPT_ROOM_LIFETIME, ROOM_LIFETIME, Member, Room
from .pairing.status import is_looking
from .results import Result, results_of, with_stakes

MATCHES_OFFERED = 4
CHALLENGES_SHOWN, CHALLENGE_SHOWN_FOR = 3, timedelta(days=14)
REMATCH_OFFER_LASTS = timedelta(days=1)
FORFEIT_TOLD_FOR = timedelta(days=30)


def home_context(request: HttpRequest) -> dict[str, Any]:
    visitor = visitor_of(request)
    rooms = Room.objects.filter(
        title="",
        match=None,
        seats__player__in=visitor.players(),
        seats__stranger=False,
        active_at__gt=timezone.now() - ROOM_LIFETIME,
    )
    challenges = made_by(visitor).filter(active_at__gt=timezone.now() - CHALLENGE_SHOWN_FOR)
    return {
        "first_visit": visitor.player_id is None and visitor.user_id is None,
        "quick_match_form": QuickMatchForm(request),
        "room_form": RoomForm(request),
        "unfinished": _unseen_forfeits(visitor) + _to_continue(visitor),
        "kept_rooms": Room.objects.filter(
            members__in=Member.objects.of(visitor.players()),
            active_at__gt=timezone.now() - KEPT_ROOM_LIFETIME,
        )
        .distinct()
        .order_by("-active_at"),
        "open_room": rooms.order_by("-active_at").first(),
        "is_looking": is_looking(visitor),
        **streak_context(visitor),
        "challenges": challenges[:CHALLENGES_SHOWN],
    }


def _unseen_forfeits(visitor: Visitor) -> list[Result]:
    """The last match lost by absence, until they open its table."""
    seats = Seat.objects.of(visitor.players()).filter(
        untold=True, match__played_at__gt=timezone.now() - FORFEIT_TOLD_FOR
    )
    matches = Match.objects.filter(pk__in=seats.values("match_id")).order_by("-played_at")
    results = results_of(visitor, matches.prefetch_related("seats")[:1])
    return [result for result in results if result.verdict == Verdict.ABSENT]


def _to_continue(visitor: Visitor) -> list[Result]:
    """Unfinished matches, deals played again and offers of a rematch, the latest first."""
    seats = Seat.objects.of(visitor.players())
    stale_offers = seats.filter(
        invited=True, match__played_at__lt=timezone.now() - REMATCH_OFFER_LASTS
    )
    matches = Match.objects.of(visitor.players()).unfinished()
    for passed_over in (stale_offers, seats.exclude(forfeited_at=None)):
        matches = matches.exclude(pk__in=passed_over.values("match_id"))
    results = results_of(visitor, matches.prefetch_related("seats")[:MATCHES_OFFERED])
    return with_stakes([result for result in results if result.verdict is None])
