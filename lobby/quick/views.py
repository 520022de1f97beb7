from functools import partial

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.levels import strongest_level
from games.live.hub import change_from_view
from games.matches import presence, service
from games.models import Match, Seat
from games.views.sealed import reveals_cards
from games.visitors import enrolled_person, seat_of, seat_or_404

from .. import limits
from ..forms import QuickMatchForm
from ..members.access import access_from
from ..members.models import Room
from ..ratings import choice, ledger
from ..seating import gate, matches
from ..seating.duplicates import hand_asked, seats_for
from ..seating.listeners import RoomMovedOnError


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    form = QuickMatchForm(request, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(
            request, "lobby/quick/play.html", {"form": form}, status=400 if form.errors else 200
        )
    limits.count_start(request)
    form.remember()
    person, chosen = enrolled_person(request), form.cleaned_data
    with transaction.atomic():
        choice.remember(person, chosen["rated"])
        match = gate.against_computers(person, form.settings, chosen["level"])
        if chosen["rated"] and not (chosen["unrated"] or gate.is_waiting(person)):
            ledger.enter(match)
    return redirect(match)


@require_POST
@reveals_cards
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    """Whoever asks first opens the rematch, and the others join it by asking too."""
    seat = seat_or_404(request, match_id)
    if not seat.match.over:
        return redirect(seat.match)
    if not seat.match.policy.rematch:
        return redirect("lobby:tables" if seat.stranger else seat.match)
    match, person = seat.match.latest_rematch(), enrolled_person(request)
    room = Room.objects.filter(matches__match=match).first()
    if room and room.matches.filter(match=match, current=True).exists():
        matches.bring_seat(room, person)
    try:
        if seat_of(request, match.pk) and (match.over or _is_old_attempt(match)):
            limits.count_start(request)
            match = _next_after(seat, match)
    except (RoomMovedOnError, gate.TurnedAwayError):
        return _without_a_seat(request, seat, room)
    if not (mine := seat_of(request, match.pk)):
        return _without_a_seat(request, seat, room)
    change_from_view(match.pk, partial(presence.accept_invitation, seat=mine.number))
    return redirect(match)


def _without_a_seat(request: HttpRequest, seat: Seat, room: Room | None) -> HttpResponse:
    """A room's code is only for those who may enter it."""
    if room and access_from(request, room).may_enter:
        return redirect(room)
    return redirect("lobby:tables" if seat.stranger else settings.HOME_ROUTE)


@require_POST
@reveals_cards
def deal_again(request: HttpRequest, match_id: str) -> HttpResponse:
    """A finished hand from its start. Computers keep their seats, and take the other people's."""
    mine = seat_or_404(request, match_id)
    hand = hand_asked(request, mine.match)
    limits.count_start(request)
    strongest = strongest_level(mine.match.settings.rules)
    levels = [seat.level or strongest for seat in mine.match.seats.all()]
    seats = seats_for(enrolled_person(request), mine.name, mine.number, levels)
    return redirect(service.deal_again(hand, seats))


def _is_old_attempt(match: Match) -> bool:
    """Playing a deal again always starts from its first move."""
    return match.policy.one_hand and match.moves.exists()


def _next_after(seat: Seat, last: Match) -> Match:
    if last.over:
        opening = partial(gate.open_rematch, asker=seat.number)
        return change_from_view(last.pk, opening).match.latest_rematch()
    return service.deal_again(seat.match.hands.get(), service.same_seats(seat.match.seats.all()))
