from typing import Any

from django.core.paginator import Paginator
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.kinds import IN_HISTORY, IN_STATISTICS
from games.models import Match, Mode
from games.visitors import Visitor, visitor_of
from games.wording import GAME_LABELS

from ..duplicate.challenge.entries import made_by
from ..profiles import find_profile
from ..ratings.standing import graph_of, ratings_of
from ..results import results_of, with_stakes
from .statistics import statistics_of

MATCHES_PER_PAGE = 20


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    """Every match, and the statistics of one game: the one asked for, or the last played."""
    visitor = visitor_of(request)
    matches = Match.objects.played_by(visitor.players()).filter(kind__in=IN_HISTORY)
    page = Paginator(matches.prefetch_related("seats"), MATCHES_PER_PAGE).get_page(
        request.GET.get("page")
    )
    figures = _figures(visitor, request.GET.get("rules", "")) if page.number == 1 else {}
    context = figures | {
        "matches": page,
        "results": with_stakes(results_of(visitor, page)),
        "challenges": made_by(visitor)[:MATCHES_PER_PAGE],
    }
    return render(request, "lobby/accounts/history.html", context)


def _figures(visitor: Visitor, game: str) -> dict[str, Any]:
    counted = Match.objects.played_by(visitor.players()).filter(kind__in=IN_STATISTICS)
    last_played = dict(counted.order_by().values_list("rules").annotate(Max("played_at")))
    if game not in last_played:
        game = max(last_played, key=last_played.__getitem__, default="")
    profile = find_profile(visitor)
    skill = ratings_of(visitor).get(game) if profile and not profile.hides_rating else None
    return {
        "games": [(each, label) for each, label in GAME_LABELS.items() if each in last_played],
        "game": game,
        "skill": skill,
        "graph": profile and skill and graph_of(profile, game),
        "statistics": statistics_of(visitor, game),
        "modes": Mode.labels,
    }
