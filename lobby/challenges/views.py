"""The routes of a challenge. Its results are for its maker, and for those who have played it."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.matches.records import hand_record
from games.models import Seat
from games.views.replay import record_page
from games.views.sealed import reveals_cards
from games.visitors import enrolled_person, seat_or_404
from games.web.limits import costly

from ..seating.duplicates import hand_asked, one_table
from ..text_fields import NameForm, last_name
from . import entries
from .models import Challenge
from .page import NAMELESS, Standing, page_context


def with_challenge(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @never_cache
    @wraps(view)
    def found(request: HttpRequest, token: str, **route: Any) -> HttpResponse:
        challenges = Challenge.objects.select_related("seat", "hand__match")
        challenge = challenges.filter(token=token).first()
        if challenge is None:
            return render(request, "lobby/challenges/missing.html", status=404)
        return view(request, challenge, **route)

    return found


@require_POST
@reveals_cards
def make(request: HttpRequest, match_id: str) -> HttpResponse:
    seat = seat_or_404(request, match_id)
    hand = hand_asked(request, seat.match)
    if seat.match.seats.people().count() > 1:
        raise PermissionDenied(_("Only a hand against the computer can be made a challenge."))
    name = seat.name or last_name(request)
    return redirect(entries.challenge_from(hand, seat, name, request.LANGUAGE_CODE))


@require_safe
@with_challenge
def page(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    return _page(request, challenge, NameForm(initial={"name": last_name(request)}))


@require_safe
def to_page(request: HttpRequest, token: str) -> HttpResponse:
    return redirect("lobby:challenge", token)


@require_POST
@with_challenge
def play(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    form = NameForm(request.POST)
    if not form.is_valid():
        return _page(request, challenge, form)
    begin = partial(entries.begin_attempt, challenge, form.cleaned_data["name"])
    return redirect(one_table(request, challenge.attempts.all(), begin))


@require_POST
@with_challenge
def sign(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    """A match against the computer asks for no name, so the maker gives one here."""
    _check_maker(request, challenge)
    form = NameForm(request.POST)
    if not form.is_valid():
        return _page(request, challenge, form)
    person = enrolled_person(request)
    person.name = challenge.name = form.cleaned_data["name"]
    for named in (person, challenge):
        named.save(update_fields=["name"])
    return redirect(challenge.get_absolute_url() + ("" if challenge.name else f"?{NAMELESS}"))


@require_POST
@with_challenge
def withdraw(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    _check_maker(request, challenge)
    challenge.delete()
    messages.success(request, _("The challenge is withdrawn, and its link no longer works."))
    return redirect("lobby:history")


@require_safe
@with_challenge
@costly
def replay(request: HttpRequest, challenge: Challenge, entry: int | None = None) -> HttpResponse:
    """The maker's hand, or a friend's."""
    if not Standing(request, challenge).may_see_results:
        return redirect(challenge)
    hand, name = challenge.hand, challenge.name
    if entry is not None:
        attempt = get_object_or_404(challenge.attempts.exclude(lead=None), pk=entry)
        hand, name = attempt.match.hands.get(), attempt.name
    # The name in the results, and not the seat's, is the one that they chose to show.
    name = name or _("Someone")
    seats = [
        Seat(level=level, name="" if level else name) for level in entries.levels_of(challenge)
    ]
    context = {
        "rules": hand.match.settings.rules,
        "number": 1,
        "whose": name,
        "way_back": challenge.get_absolute_url(),
    }
    return record_page(request, hand_record(hand), seats, challenge.seat.number, context)


def _check_maker(request: HttpRequest, challenge: Challenge) -> None:
    if not Standing(request, challenge).is_maker:
        raise PermissionDenied(_("Only whoever made the challenge can do that."))


def _page(request: HttpRequest, challenge: Challenge, form: NameForm) -> HttpResponse:
    context = page_context(request, challenge) | {"form": form}
    return render(
        request, "lobby/challenges/page.html", context, status=400 if form.errors else 200
    )
