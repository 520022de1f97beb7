from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.visitors import enrolled_person, person_of, seat_or_404
from games.wording import GAME_LABELS

from .. import limits
from ..own_game import last_rules
from .models import RatedSeat
from .skill import ANCHORS, PROVISIONAL_MATCHES
from .standing import LISTED_FOR, change_from, leaders, ratings_json


@require_safe
@never_cache
def own_ratings(request: HttpRequest) -> HttpResponse:
    return JsonResponse(ratings_json(person_of(request)))


@require_safe
@never_cache
def change(request: HttpRequest, match_id: str) -> HttpResponse:
    """The score sheet's part about the rating. It is empty until there is a result."""
    seat, person = seat_or_404(request, match_id), person_of(request)
    results = RatedSeat.objects.settled().filter(match_id=match_id, number=seat.number)
    result = results.first()
    context = {
        "match": seat.match,
        "is_hidden": person and person.hides_rating,
        "began_elsewhere": result and result.person != person,
        "change": result and result.person == person and change_from(result),
    }
    return render(request, "lobby/ratings/change.html", context)


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    asked, person = request.GET.get("rules", ""), person_of(request)
    game = asked if asked in GAME_LABELS else last_rules(request)["rules"]
    context = {
        "game": game,
        "games": GAME_LABELS.items(),
        "leaders": leaders(game),
        "person": person,
        "hidden": set(person.hidden.values_list("pk", flat=True)) if person else (),
        "anchors": ANCHORS[game],
        "provisional_matches": PROVISIONAL_MATCHES,
        "listed_days": LISTED_FOR.days,
    }
    return render(request, "lobby/ratings/leaderboard.html", context)


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    if person_of(request) is None:
        limits.count_start(request)
    person = enrolled_person(request)
    if (shown := request.POST.get("shown")) in ("hidden", "private", "listed"):
        person.hides_rating = shown == "hidden"
        person.on_leaderboard = shown == "listed" and person.user_id is not None
        person.save(update_fields=["hides_rating", "on_leaderboard"])
    if "forgive" in request.POST:
        person.hidden.clear()
    messages.success(request, _("Saved."))
    return redirect("lobby:account")
