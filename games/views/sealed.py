"""The refusal of every route that would give away the cards of a sealed match."""

from collections.abc import Callable
from functools import wraps
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from ..visitors import seat_of

MatchView: TypeAlias = Callable[[HttpRequest, str], HttpResponse]


def reveals_cards(view: MatchView) -> MatchView:
    @wraps(view)
    def unless_sealed(request: HttpRequest, match_id: str) -> HttpResponse:
        seat = seat_of(request, match_id)
        if seat and not seat.match.policy.reveals:
            return sealed(request, seat.match.get_absolute_url(), bool(seat.match.shared_secrets))
        return view(request, match_id)

    return unless_sealed


def sealed(request: HttpRequest, back: str, in_round: bool = False) -> HttpResponse:
    return render(request, "games/sealed.html", {"back": back, "in_round": in_round}, status=403)
