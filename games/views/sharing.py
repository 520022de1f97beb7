"""A finished match is private until one of its players makes a link, and again once any of them
withdraws it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ..matches.records import match_record
from ..models import Share
from ..visitors import seat_or_404
from ..web.limits import costly
from .sealed import reveals_cards


@require_POST
@reveals_cards
def share(request: HttpRequest, match_id: str) -> HttpResponse:
    seat = seat_or_404(request, match_id)
    if seat.match.over and seat.match.hands.revealed().exists():
        made_by = {"maker_id": seat.player_id, "seat": seat.number}
        Share.objects.get_or_create(match_id=match_id, defaults=made_by)
    return _back_to_dialog(request, match_id)


@require_POST
def withdraw(request: HttpRequest, match_id: str) -> HttpResponse:
    Share.objects.filter(match=seat_or_404(request, match_id).match).delete()
    return _back_to_dialog(request, match_id)


@require_safe
@never_cache
@costly
def record(request: HttpRequest, token: str) -> HttpResponse:
    match = get_object_or_404(Share, token=token).match
    return JsonResponse(match_record(match), headers={"X-Robots-Tag": "noindex"})


def _back_to_dialog(request: HttpRequest, match_id: str) -> HttpResponse:
    query = {name: request.POST[name] for name in ("hand", "move") if name in request.POST}
    return redirect(reverse("games:replay", args=[match_id], query=query, fragment="link"))
