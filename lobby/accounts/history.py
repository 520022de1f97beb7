from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.kinds import IN_HISTORY
from games.models import Hand, Match, Mode
from games.visitors import visitor_of
from games.wording import GAME_LABELS

from ..duplicate.challenge.entries import made_by
from ..profiles import find_profile
from ..ratings.standing import graph_of, ratings_of
from ..results import results_of
from .statistics import statistics_of

MATCHES_PER_PAGE = 20


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    """Every match, and the statistics of one game: the one asked for, or the last played."""
    visitor = visitor_of(request)
    matches = Match.objects.played_by(visitor.players()).filter(kind__in=IN_HISTORY)
    results = results_of(visitor, matches.prefetch_related("seats"))
    counted = [result for result in results if result.match.policy.in_statistics]
    played = [game for game in GAME_LABELS if any(each.match.rules == game for each in counted)]
    game = request.GET.get("rules", "")
    if game not in played:
        game = counted[0].match.rules if counted else ""
    of_game = [result for result in counted if result.match.rules == game]
    profile = find_profile(visitor)
    skill = ratings_of(visitor).get(game) if profile and not profile.hides_rating else None
    context = {
        "skill": skill,
        "graph": profile and skill and graph_of(profile, game),
        "games": [(each, GAME_LABELS[each]) for each in played],
        "game": game,
        "matches": Paginator(results, MATCHES_PER_PAGE).get_page(request.GET.get("page")),
        "statistics": statistics_of(
            of_game, Hand.objects.filter(match__in=matches.filter(rules=game))
        ),
        "challenges": made_by(visitor)[:MATCHES_PER_PAGE],
        "modes": Mode.labels,
    }
    return render(request, "lobby/accounts/history.html", context)
