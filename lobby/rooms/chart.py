"""The seating chart: the live part of a room's page, as one visitor sees it."""

import hashlib
import math
from dataclasses import dataclass
from datetime import datetime

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.models import Level

from ..models import Room, RoomSeat
from .hosting import coming_handover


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

    @property
    def label(self) -> str:
        return self.name or gettext("Player %(number)s") % {"number": self.number + 1}


@dataclass(frozen=True)
class Chart:
    """It compares by value, so a socket draws it again only when it has changed."""

    code: str
    places: tuple[Place, ...]
    heir: Place | None
    """Who becomes host at `handover_at`, unless the host is back by then."""
    handover_at: datetime | None
    removed: tuple[tuple[int, str], ...]
    """For the host: each removed player's id and name."""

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


def chart_of(room: Room, you: RoomSeat | None) -> Chart:
    places = [Place(number) for number in range(room.size)]
    seats = list(room.seats.all())
    for seat in seats:
        places[seat.number] = Place(
            seat.number,
            seat.pk,
            seat.name,
            Level(seat.level) if seat.level else None,
            present=not seat.level and (seat.present or seat == you),
            is_host=seat.player_id is not None and seat.player_id == room.host_id,
            is_you=seat == you,
        )
    is_host = you is not None and you.player_id == room.host_id
    handover = None if is_host else coming_handover(room, seats)
    return Chart(
        room.code,
        tuple(places),
        heir=places[handover.heir.number] if handover else None,
        handover_at=handover.at if handover else None,
        removed=tuple(room.removed.order_by("pk").values_list("pk", "name")) if is_host else (),
    )


def settings_key(room: Room) -> str:
    """A page that was drawn under another key shows settings that have since changed."""
    return hashlib.sha256(repr(room.settings).encode()).hexdigest()[:12]
