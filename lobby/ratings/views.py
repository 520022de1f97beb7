from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.rules import OPEN
from games.visitors import enrolled_player, seat_or_404, visitor_of
from games.wording import GAME_LABELS

from .. import limits
from ..models import RatedSeat
from ..profiles import find_profile, profile_for
from .skill import ANCHORS, PROVISIONAL_MATCHES
from .standing import LISTED_FOR, change_from, leaders, ratings_json


@require_safe
@never_cache
def own_ratings(request: HttpRequest) -> HttpResponse:
    return JsonResponse(ratings_json(visitor_of(request)))


@require_safe
@never_cache
def change(request: HttpRequest, match_id: str) -> HttpResponse:
    """The score sheet's part about the rating. It is empty until there is a result."""
    seat, profile = seat_or_404(request, match_id), find_profile(visitor_of(request))
    results = RatedSeat.objects.settled().filter(match_id=match_id, number=seat.number)
    result = results.first()
    context = {
        "match": seat.match,
        "is_hidden": profile and profile.hides_rating,
        "began_elsewhere": result and result.profile != profile,
        "change": result and result.profile == profile and change_from(result),
    }
    return render(request, "lobby/ratings/change.html", context)


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    asked, profile = request.GET.get("rules", ""), find_profile(visitor_of(request))
    game = asked if asked in GAME_LABELS else OPEN.name
    context = {
        "game": game,
        "games": GAME_LABELS.items(),
        "leaders": leaders(game),
        "profile": profile,
        "hidden": set(profile.hidden.values_list("pk", flat=True)) if profile else (),
        "anchors": ANCHORS[game],
        "provisional_matches": PROVISIONAL_MATCHES,
        "listed_days": LISTED_FOR.days,
    }
    return render(request, "lobby/ratings/leaderboard.html", context)


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    if visitor_of(request).player_id is None:
        limits.count_start(request)
    player = enrolled_player(request)
    with transaction.atomic():
        profile = profile_for(player.pk)
        if (shown := request.POST.get("shown")) in ("hidden", "private", "listed"):
            profile.hides_rating = shown == "hidden"
            profile.on_leaderboard = shown == "listed" and profile.user_id is not None
            profile.save(update_fields=["hides_rating", "on_leaderboard"])
        if "forgive" in request.POST:
            profile.hidden.clear()
    messages.success(request, _("Saved."))
    return redirect("accounts:account")
