from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Hand, Match, Mode
from games.visitors import visitor_of

from ..results import results_of
from .statistics import statistics_of

MATCHES_PER_PAGE = 20


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    matches = Match.objects.played_by(visitor.players()).filter(practice=False)
    results = results_of(visitor, matches.prefetch_related("seats"))
    context = {
        "matches": Paginator(results, MATCHES_PER_PAGE).get_page(request.GET.get("page")),
        "statistics": statistics_of(results, Hand.objects.filter(match__in=matches)),
        "modes": Mode.labels,
    }
    return render(request, "lobby/accounts/history.html", context)
