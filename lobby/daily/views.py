"""The routes of the deal of the day. Today's page is one of the site's content pages."""

from collections.abc import Callable
from datetime import date
from functools import partial, wraps

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import rules
from games.kinds import Kind
from games.matches import service
from games.models import Seat
from games.views.replay import record_page
from games.views.sealed import sealed
from games.visitors import enrolled_person, person_of, seat_or_404
from games.web.limits import costly

from .. import limits
from ..calendar import today
from ..forms import GameForm, UsualRulesForm
from ..seating.duplicates import one_table
from . import deals, diary, ranking
from .models import DailyAttempt, DailyDeal


def with_deal(
    view: Callable[[HttpRequest, DailyDeal], HttpResponse],
) -> Callable[..., HttpResponse]:
    """The deal of the route's day, or else today's, in the game that `rules` names."""

    @never_cache
    @wraps(view)
    def found(request: HttpRequest, day: date | None = None) -> HttpResponse:
        form = GameForm(request.GET.dict() | request.POST.dict())
        if form.is_valid() and request.POST:
            form = UsualRulesForm(request.POST.dict() | {"rules": form.game})
        if not form.is_valid():
            context = {"form": form, "games": ", ".join(rules.GAMES)}
            return render(request, "lobby/daily/unknown_game.html", context, status=400)
        deal = deals.deal_of(day or today(), form.game)
        if deal is None:
            raise Http404
        return view(request, deal)

    return found


@require_POST
@with_deal
def play(request: HttpRequest, deal: DailyDeal) -> HttpResponse:
    begin = partial(deals.begin_attempt, deals.ranking_now(deal))
    return redirect(one_table(request, DailyAttempt.objects.filter(deal=deal), begin))


@require_safe
@with_deal
def day(request: HttpRequest, deal: DailyDeal) -> HttpResponse:
    return render(request, "lobby/daily/day.html", diary.day_context(request, deal))


@require_safe
@never_cache
def standing(request: HttpRequest, match_id: str) -> HttpResponse:
    """The score sheet's part about the day. It is empty until the attempt is over."""
    match = seat_or_404(request, match_id).match
    attempt = get_object_or_404(DailyAttempt, match=match)
    counts = match.over and attempt == diary.attempt_at(person_of(request), attempt.deal)
    context = diary.day_context(request, attempt.deal) if counts else {}
    return render(request, "lobby/daily/standing.html", context)


@require_safe
@with_deal
def day_json(request: HttpRequest, deal: DailyDeal) -> HttpResponse:
    secret = bytes.fromhex(deal.secret)
    facts = {
        "date": deal.day,
        "rules": deal.rules,
        "commitment": rules.commitment_to(secret),
        "players": ranking.players_of(deal),
    }
    if deals.is_over(deal):
        facts["proof"] = rules.write_proof(secret, deals.SEEDS)
        facts["par"] = ranking.main_ranking(deal).par
    return JsonResponse(facts)


@require_safe
@with_deal
@costly
def hards_replay(request: HttpRequest, deal: DailyDeal) -> HttpResponse:
    if not deals.is_over(deal):
        return sealed(request, back=deal.get_absolute_url())
    attempt, cards = diary.attempt_at(person_of(request), deal), deals.cards_of(deal)
    moves = (attempt.ranking if attempt else ranking.main_ranking(deal)).par_moves
    in_force = cards.settings.rules
    record = rules.with_rules({"start": rules.write_start(cards.start), "moves": moves}, in_force)
    levels = deals.levels_at(deal)
    seats, whose = [Seat(level=level) for level in levels], str(levels[deals.SEAT].label)
    # Among computers with animals' names, this says which of them had the player's seat.
    seats[deals.SEAT] = Seat(name=whose)
    context = {"rules": in_force, "number": 1, "whose": whose, "way_back": deal.get_absolute_url()}
    return record_page(request, record, seats, deals.SEAT, context)


@require_POST
@with_deal
def practise(request: HttpRequest, deal: DailyDeal) -> HttpResponse:
    if not deals.is_over(deal):
        return sealed(request, back=deal.get_absolute_url())
    limits.count_start(request)
    attempt = diary.attempt_at(person_of(request), deal)
    first_score = next(iter(attempt.match.scores), None) if attempt else None
    cards, seats = deals.cards_of(deal), deals.seats_of(deal, enrolled_person(request))
    return redirect(service.create_duplicate(cards, seats, Kind.PRACTICE, first_score=first_score))
