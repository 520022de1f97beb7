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
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.visitors import person_of

from .models import BY_THE_LINK, Member, Room, Status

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
    member: Member | None
    opened_at: datetime | None = None

    @property
    def is_admitted(self) -> bool:
        return self.member is not None and self.member.is_admitted

    @property
    def is_in_kept_room(self) -> bool:
        """Whether they are a member of it, and it has not expired."""
        return self.room.kept and self.is_admitted and not self.room.expired

    @property
    def is_host(self) -> bool:
        """Of a room that is kept, or has been dealt."""
        return self.member is not None and self.member.is_host and self.is_admitted

    @property
    def is_removed(self) -> bool:
        return self.member is not None and self.member.status == Status.REMOVED

    @property
    def belongs(self) -> bool:
        """Whether they have done something here, by the link."""
        return self.member is not None and self.member.status in BY_THE_LINK

    @property
    def may_enter(self) -> bool:
        is_open = not self.is_removed and not self.room.expired
        return is_open and (self.belongs or self.opened_at is not None)

    @property
    def hears_from(self) -> datetime | None:
        """A code can be guessed, so an outsider reads only what was said since they came."""
        if self.is_admitted:
            return None
        came_at = self.member.came_at if self.member and self.belongs else timezone.now()
        return min(came_at, self.opened_at or came_at)


def access_from(request: HttpRequest, room: Room) -> Access:
    member = room.members.of(person_of(request)).first()
    opened = pass_of(request)["opened"].get(room.code)
    return Access(room, member, datetime.fromtimestamp(opened, UTC) if opened else None)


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
