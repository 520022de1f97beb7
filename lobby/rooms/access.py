"""What a visitor is to a room.

Opening its link leaves a signed cookie, the *pass*, and stores nothing. The pass names the code, so
changing the code ends it.
"""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypedDict, cast

from django.conf import settings
from django.core import signing
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.visitors import Visitor, visitor_of

from ..models import Member, Room, RoomSeat
from .kept.members import seat_at_table

PASS_COOKIE = "rooms"
PASS_SECONDS = 7 * 24 * 3600
ROOMS_ON_A_PASS = 6


class Pass(TypedDict):
    browser: str
    opened: dict[str, float]
    """When each room's link was first opened, by its code."""


@dataclass(frozen=True)
class Access:
    room: Room
    visitor: Visitor
    member: Member | None
    seat: RoomSeat | None
    is_playing: bool
    """Whether they have a seat in the room's match."""
    is_stranger: bool
    """Whether their seat came from the public list. It gives them no way into the room."""
    is_removed: bool
    opened_at: datetime | None

    @property
    def is_host(self) -> bool:
        if self.room.kept:
            return self.member is not None and self.member.is_host
        hosts = [self.room.host_id, *([self.room.founder_id] if self.room.match_id else [])]
        return self.seat is not None and self.seat.player_id in hosts

    @property
    def may_arrange(self) -> bool:
        """Whether they may deal, seat computers and move people."""
        return self.member is not None if self.room.kept else self.is_host

    @property
    def plays_elsewhere(self) -> bool:
        """Whether they are a member who is in the room's match on another phone."""
        return bool(self.member and not self.is_playing and seat_at_table(self.member))

    @property
    def belongs(self) -> bool:
        """Whether they are a member, are seated, or are playing in the room's match."""
        has_seat = self.seat is not None or self.is_playing
        return self.member is not None or (has_seat and not self.is_stranger)

    @property
    def may_enter(self) -> bool:
        is_open = not self.is_removed and not self.room.expired
        return is_open and (self.belongs or self.opened_at is not None)

    @property
    def hears_from(self) -> datetime | None:
        """A code can be guessed, so an outsider reads only what was said since they came."""
        if self.member or (self.belongs and not self.room.kept):
            return None
        return self.opened_at or timezone.now()


def access_of(room: Room, visitor: Visitor, opened_at: datetime | None = None) -> Access:
    players = visitor.players()
    at_table = visitor.seat_in(room.match_id) if room.match_id else None
    # A seat link moves a seat at the table, and the room's seat of that number goes with it.
    mine = Q(player__in=players) | Q(number=at_table.number if at_table else -1)
    seats = room.seats.filter(mine).exclude(player=None)
    held = [seat for seat in seats if not (room.kept and seat.abandoned)]
    return Access(
        room,
        visitor,
        member=room.members.of(players).first() if room.kept else None,
        seat=min(held, key=lambda seat: seat.player_id != visitor.player_id, default=None),
        is_playing=at_table is not None,
        is_stranger=any(seat.stranger for seat in [*held, at_table] if seat),
        is_removed=room.removed.filter(pk__in=players).exists(),
        opened_at=opened_at,
    )


def access_from(request: HttpRequest, room: Room) -> Access:
    opened = pass_of(request)["opened"].get(room.code)
    return access_of(
        room, visitor_of(request), datetime.fromtimestamp(opened, UTC) if opened else None
    )


def pass_of(request: HttpRequest) -> Pass:
    known = filter(None, map(_read_pass, _signed_passes(request)))
    return next(known, None) or Pass(browser=secrets.token_hex(8), opened={})


def give_pass(request: HttpRequest, response: HttpResponse, room: Room) -> None:
    held = pass_of(request)
    opened_at = held["opened"].pop(room.code, timezone.now().timestamp())
    held["opened"] = dict([*held["opened"].items(), (room.code, opened_at)][-ROOMS_ON_A_PASS:])
    # One that we cannot read rides along, since the site may be on the wrong secret key.
    unknown = [text for text in _signed_passes(request) if text and not _read_pass(text)]
    response.set_cookie(
        PASS_COOKIE,
        "|".join([signing.dumps(held, salt=PASS_COOKIE), *unknown[:1]]),
        max_age=PASS_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _signed_passes(request: HttpRequest) -> list[str]:
    return request.COOKIES.get(PASS_COOKIE, "").split("|")[:2]


def _read_pass(text: str) -> Pass | None:
    try:
        return cast(Pass, signing.loads(text, salt=PASS_COOKIE, max_age=PASS_SECONDS))
    except signing.BadSignature:
        return None
