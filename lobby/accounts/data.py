"""All that is kept about a visitor: joining it to an account, and erasing it."""

from contextlib import suppress
from functools import partial

from axes.utils import reset as forget_failed_logins
from django.contrib import auth
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest

from games.live.hub import change_from_view
from games.matches import presence
from games.matches.changes import claim, set_seat
from games.matches.table import Table
from games.models import Match, Seat, StandIn, new_seat_token
from games.visitors import PLAYER_KEY, Visitor, visitor_of
from games.web import logins

from ..models import (
    Challenge,
    ChallengeAttempt,
    DailyAttempt,
    Member,
    Room,
    RoomSeat,
    User,
)
from ..rooms import seating
from ..rooms.kept.forgetting import forget
from ..rooms.locks import RoomClosedError
from .merging import adopt_guest


def log_in(request: HttpRequest, user: User) -> None:
    """Log in, and give this browser's guest to the account. No seat changes, so none is lost."""
    guest_id = visitor_of(request).player_id
    auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
    if guest_id and adopt_guest(user, guest_id):
        # Django empties a session that still names another account, even a deleted one.
        request.session[PLAYER_KEY] = guest_id
    logins.announce_change(request)


def erase(visitor: Visitor) -> None:
    """Delete the account and its players. Their seats stay, with no name and no owner."""
    forget(Member.objects.of(visitor.players()))
    for room in Room.objects.filter(match=None, seats__player__in=visitor.players()):
        with suppress(RoomClosedError):
            seating.leave(room, visitor)
    seats = Seat.objects.of(visitor.players())
    for match_id, number in seats.filter(match__winner=None).values_list("match_id", "number"):
        change_from_view(match_id, partial(_vacate, number=number))
    with transaction.atomic():
        # Tables are cached by their revision.
        Match.objects.of(visitor.players()).update(revision=F("revision") + 1)
        # A seat that was moved here left its name in the room, under the old browser.
        RoomSeat.objects.filter(
            room__match__seats__in=seats, room__match__seats__number=F("number")
        ).delete()
        Challenge.objects.filter(seat__in=seats).delete()
        for attempts in (DailyAttempt.objects, ChallengeAttempt.objects):
            attempts.of(visitor.players()).delete()
        seats.update(name="", token=new_seat_token())
        visitor.players().delete()
        for user in account_of(visitor):
            forget_failed_logins(username=user.username)
            user.delete()


def account_of(visitor: Visitor) -> QuerySet[User]:
    return User.objects.filter(pk=visitor.user_id) if visitor.user_id else User.objects.none()


def _vacate(table: Table, number: int) -> Table:
    """Those still at the table see the name go, and a computer plays on."""
    return presence.stand_in(set_seat(claim(table), number, name=""), number, StandIn.LEFT)
