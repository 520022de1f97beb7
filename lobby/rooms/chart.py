"""The seating chart: the live part of a room's page, as one visitor sees it.

All of it compares by value, so a socket draws it again only when it has changed.
"""

import hashlib
import math
from dataclasses import dataclass
from datetime import datetime

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from games.models import Level, Seat

from ..models import Room, RoomSeat
from .access import Access
from .hosting import coming_handover
from .kept.gathering import Gathering, gathering_of
from .kept.members import insiders


@dataclass(frozen=True)
class Place:
    number: int
    seat_id: int | None = None
    """None while the place is free."""
    name: str = ""
    level: Level | None = None
    present: bool = False
    is_host: bool = False
    is_you: bool = False
    is_stranger: bool = False


@dataclass(frozen=True)
class MatchInPlay:
    id: str
    sides: tuple[tuple[tuple[Place, ...], int], ...]
    """Each team's players and its total."""
    may_watch: bool
    has_computer: bool
    is_left: bool
    """Nobody is at the table."""


@dataclass(frozen=True)
class Chart:
    code: str
    places: tuple[Place, ...]
    may_arrange: bool
    is_listed: bool
    """Whether its free seats are offered to the public."""
    heir: Place | None
    """Who becomes host at `handover_at`, unless the host is back by then."""
    handover_at: datetime | None
    removed: tuple[tuple[int, str], ...]
    """For those who may let them back: each removed player's id and name."""
    match: MatchInPlay | None
    is_playing: bool
    plays_elsewhere: bool
    outsiders: tuple[int, ...]
    """For those who may free a seat: the seats whose holders that would shut out."""
    gathering: Gathering | None
    """Only in a kept room."""

    @property
    def seconds_to_handover(self) -> int:
        now = timezone.now()
        return max(0, math.ceil(((self.handover_at or now) - now).total_seconds()))

    @property
    def teams(self) -> list[tuple[Place, ...]]:
        return [self.places[0::2], self.places[1::2]]

    @property
    def you(self) -> Place | None:
        return next((place for place in self.places if place.is_you), None)

    @property
    def host(self) -> Place | None:
        return next((place for place in self.places if place.is_host), None)

    @property
    def free(self) -> int:
        return sum(place.seat_id is None for place in self.places)

    def html(self) -> SafeString:
        return render_to_string("lobby/chart.html", {"chart": self, "levels": Level.choices})


def chart_of(access: Access) -> Chart:
    room = access.room
    seats = [
        seat for seat in room.seats.all() if not (room.kept and (seat.abandoned or room.match_id))
    ]
    places = [Place(number) for number in range(room.size)]
    for seat in seats:
        places[seat.number] = _place(seat, room, is_you=seat == access.seat)
    handover = None if room.kept or access.is_host else coming_handover(room, seats)
    removed = room.removed.order_by("pk").values_list("pk", "name")
    return Chart(
        room.code,
        tuple(places),
        may_arrange=access.may_arrange,
        is_listed=bool(room.listing),
        heir=places[handover.heir.number] if handover else None,
        handover_at=handover.at if handover else None,
        removed=tuple(removed) if access.may_arrange and not room.kept else (),
        match=match_in_play(room),
        is_playing=access.is_playing,
        plays_elsewhere=access.plays_elsewhere,
        outsiders=_outsiders(room) if access.may_arrange else (),
        gathering=gathering_of(access) if room.kept else None,
    )


def match_in_play(room: Room) -> MatchInPlay | None:
    played = room.matches.filter(match_id=room.match_id).first() if room.match_id else None
    if played is None or played.match.over:
        return None
    match = played.match
    places = tuple(_place(seat, room, is_you=False) for seat in match.seats.all())
    return MatchInPlay(
        match.pk,
        sides=tuple((places[team::2], total) for team, total in enumerate(match.totals)),
        may_watch=room.watching and played.watchable,
        has_computer=any(place.level for place in places),
        is_left=not match.seats.playing().exists(),
    )


def page_key(access: Access) -> str:
    """It changes when the whole page must be drawn again, and not only its chart."""
    room = access.room
    drawn: list[object] = [room.settings, room.title, room.code, room.match_id]
    if room.kept:
        is_queueing = room.queue.filter(player__in=access.visitor.players()).exists()
        offer = "none" if access.seat or is_queueing else "queue" if _is_full(room) else "seat"
        drawn += [bool(access.member), access.is_host, bool(access.seat), offer]
    return hashlib.sha256(repr(drawn).encode()).hexdigest()[:12]


def _outsiders(room: Room) -> tuple[int, ...]:
    return tuple(room.seats.exclude(player__in=insiders(room)).values_list("pk", flat=True))


def _is_full(room: Room) -> bool:
    return sum(not seat.abandoned for seat in room.seats.all()) == room.size


def _place(seat: RoomSeat | Seat, room: Room, is_you: bool) -> Place:
    return Place(
        seat.number,
        seat.pk,
        seat.name,
        Level(seat.level) if seat.level else None,
        present=not seat.level and (seat.present or is_you),
        is_host=not room.kept and seat.player_id is not None and seat.player_id == room.host_id,
        is_you=is_you,
        is_stranger=seat.stranger,
    )
