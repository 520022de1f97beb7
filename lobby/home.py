"""What the home page shows of the lobby. Reading it stores nothing."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from games.levels import levels_in
from games.matches.verdicts import Verdict
from games.models import Seat
from games.people import Person
from games.rules import GAMES
from games.visitors import person_of

from .forms import QuickMatchForm, RoomForm
from .history.results import Result, results_of, with_stakes
from .members.models import KEPT_ROOM_LIFETIME, ROOM_LIFETIME, Member, Room
from .own_game import last_rules

MATCHES_OFFERED = 4
REMATCH_OFFER_LASTS = timedelta(days=1)
FORFEIT_TOLD_FOR = timedelta(days=30)


def home_context(request: HttpRequest) -> dict[str, Any]:
    person, now = person_of(request), timezone.now()
    rooms = Room.objects.filter(members__in=Member.objects.of(person).admitted()).order_by(
        "-active_at"
    )
    game = GAMES[last_rules(request)["rules"]]
    return {
        "game": game,
        "levels": levels_in(game),
        "first_visit": person is None and not request.user.is_authenticated,
        "quick_match_form": QuickMatchForm(request),
        "room_form": RoomForm(request),
        "unfinished": _unseen_forfeits(person) + _to_continue(person),
        "kept_rooms": rooms.exclude(title="").filter(active_at__gt=now - KEPT_ROOM_LIFETIME),
        "open_room": rooms.filter(title="", dealt=False, active_at__gt=now - ROOM_LIFETIME).first(),
    }


def _unseen_forfeits(person: Person | None) -> list[Result]:
    """The last match lost by absence, until they open its table."""
    since = timezone.now() - FORFEIT_TOLD_FOR
    seats = Seat.objects.of(person).filter(untold=True, match__played_at__gt=since)
    results = results_of(seats.order_by("-match__played_at")[:1])
    return [result for result in results if result.verdict == Verdict.ABSENT]


def _to_continue(person: Person | None) -> list[Result]:
    """Unfinished matches, deals played again and offers of a rematch, the latest first."""
    seats = Seat.objects.of(person).open().filter(forfeited_at=None)
    seats = seats.exclude(invited=True, match__played_at__lt=timezone.now() - REMATCH_OFFER_LASTS)
    results = results_of(seats.order_by("-match__played_at")[:MATCHES_OFFERED])
    return with_stakes([result for result in results if result.verdict is None])
