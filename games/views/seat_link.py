"""The private link that moves a seat to another browser."""

import re
from functools import partial

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from ..live.hub import change_with_rematches
from ..matches import presence
from ..matches.table import load_table
from ..models import Match, Seat
from ..visitors import enrolled_person, seat_of
from ..web.links import shareable_url

SEAT_LINK = re.compile(r"/table/(?P<match_id>\w{1,20})/seat/?(?:#|%23)(?P<token>[\w-]+)", re.ASCII)


def seat_link(request: HttpRequest, seat: Seat) -> str:
    """The token is in the fragment, which no server log or link preview ever sees."""
    page = shareable_url(request, reverse("games:move_seat", args=[seat.match_id]))
    return f"{page}#{seat.token}"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def move_seat(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id)
    if seat_of(request, match_id):
        return redirect(match)
    if request.method != "POST":
        return render(request, "games/move_seat.html", {"match": match})
    if _take_seat(request, match, request.POST.get("token", "")):
        return redirect(match)
    return render(request, "games/move_seat.html", {"match": match, "spent": True}, status=403)


@require_POST
def check(request: HttpRequest, match_id: str) -> HttpResponse:
    """Whether the link would work. It is a post only to keep the token out of logs."""
    match = get_object_or_404(Match, pk=match_id)
    seat = presence.seat_with_token(load_table(match.pk), request.POST.get("token", ""))
    return JsonResponse({"works": seat is not None})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def paste(request: HttpRequest) -> HttpResponse:
    """For an installed app, which has its own cookies and no address bar to open a link in."""
    if request.method != "POST":
        return render(request, "games/paste_seat.html")
    pasted = request.POST.get("link", "")
    link = SEAT_LINK.search(pasted)
    match = link and Match.objects.filter(pk=link["match_id"]).first()
    is_seated = match and seat_of(request, match.pk)
    if link and match and (is_seated or _take_seat(request, match, link["token"])):
        return redirect(match)
    context = {"pasted": pasted, "problem": "spent" if link else "no_link"}
    return render(request, "games/paste_seat.html", context, status=403 if link else 400)


def _take_seat(request: HttpRequest, match: Match, token: str) -> bool:
    """The seat's rematches come along."""
    seat = presence.seat_with_token(load_table(match.pk), token)
    if seat is None:
        return False
    change = partial(presence.move_seat, seat=seat, person=enrolled_person(request))
    change_with_rematches(match.pk, change)
    return True
