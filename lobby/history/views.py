from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.kinds import IN_HISTORY
from games.models import Mode, Seat
from games.people import Person
from games.rules import GAMES, OPEN
from games.visitors import person_of
from games.web.limits import costly
from games.wording import GAME_LABELS

from ..ratings.standing import graph_of, ratings_of
from .figures import Figures, figures_of
from .results import latest_of, results_in, with_stakes
from .statistics import statistics_of

MATCHES_PER_PAGE = 20


@require_safe
@never_cache
@costly
def history(request: HttpRequest) -> HttpResponse:
    """Every match, and the statistics of one game: the one asked for, or the last played."""
    person, asked = person_of(request), request.GET.get("page", "")
    number = max(1, int(asked[:9])) if asked.isdecimal() else 1
    seats = Seat.objects.of(person).filter(invited=False, match__kind__in=IN_HISTORY)
    # One more than is needed says whether there is a next page.
    latest = latest_of(seats, number * MATCHES_PER_PAGE + 1)
    page = Paginator(latest, MATCHES_PER_PAGE).get_page(number)
    context = _figures(person, request.GET.get("rules", "")) if page.number == 1 else {}
    context |= {"matches": page, "results": with_stakes(results_in(list(page)))}
    return render(request, "lobby/history/history.html", context)


def _figures(person: Person | None, game: str) -> dict[str, Any]:
    games = figures_of(person)
    if game not in games:
        game = max(games, key=lambda each: games[each].last_played, default=OPEN.name)
    skill = ratings_of(person).get(game) if person and not person.hides_rating else None
    return {
        "games": [(each, label) for each, label in GAME_LABELS.items() if each in games],
        "game": game,
        "rules": GAMES[game],
        "skill": skill,
        "graph": person and skill and graph_of(person, game),
        "statistics": statistics_of(person, game, games.get(game, Figures())),
        "modes": Mode.labels,
    }
