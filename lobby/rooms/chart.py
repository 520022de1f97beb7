"""The seating chart: the live part of a room's page, as one visitor sees it."""

from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.models import Level

from ..models import Room, RoomSeat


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


@dataclass(frozen=True)
class Chart:
    """It compares by value, so a socket draws it again only when it has changed."""

    code: str
    places: tuple[Place, ...]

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
    for seat in room.seats.all():
        places[seat.number] = Place(
            seat.number,
            seat.pk,
            seat.name,
            Level(seat.level) if seat.level else None,
            present=not seat.level and (seat.present or seat == you),
            is_host=seat.player_id is not None and seat.player_id == room.host_id,
            is_you=seat == you,
        )
    return Chart(room.code, tuple(places))
