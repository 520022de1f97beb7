"""Where a visitor stands: idle, waiting, offered a table, or seated."""

import math
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from django.db.models import Count
from django.utils import timezone

from games.kinds import Kind
from games.models import Match, Mode, Seat, StandIn
from games.visitors import Visitor

from ..models import RoomSeat, Seeker
from .public_seats import waiting_seat
from .queue import COMPUTERS_OFFERED_AFTER, TABLE_GOES_COLD, needs
from .rounds import pair_if_due

PRESENCE_NOTED_EVERY = timedelta(seconds=4)


@dataclass(frozen=True)
class Status:
    state: Literal["idle", "waiting", "offered", "seated"]
    match: Match | None = None
    seeker: Seeker | None = None
    """Also when idle, if they have just missed a table."""
    room_seat: RoomSeat | None = None
    """If it is a public seat that they are waiting in."""

    @property
    def is_looking(self) -> bool:
        return self.state in ("waiting", "offered")

    @property
    def may_ask_for_computers(self) -> bool:
        waited = timezone.now() - self.seeker.since if self.seeker else timedelta()
        return waited >= COMPUTERS_OFFERED_AFTER

    @property
    def seconds_to_confirm(self) -> int:
        ends = self.seeker and self.seeker.offer_ends
        return max(0, math.ceil((ends - timezone.now()).total_seconds())) if ends else 0

    def company(self) -> dict[str, int]:
        """At the table that is offered."""
        assert self.seeker
        people = Seeker.objects.filter(offer=self.seeker.offer).values_list("accepted", flat=True)
        computers = Mode(self.seeker.mode).seats - len(people)
        return {"people": len(people), "confirmed": sum(people), "computers": computers}


def status_of(visitor: Visitor) -> Status:
    """Asking counts as being there, and sets off the pairing."""
    now, place = timezone.now(), Seeker.objects.of(visitor)
    seeker = place.first()
    if seeker and seeker.looking:
        if abs(now - seeker.seen_at) > PRESENCE_NOTED_EVERY:
            Seeker.objects.filter(pk=seeker.pk).update(seen_at=now)
        if pair_if_due():
            seeker = place.first()
    if seeker and seeker.looking:
        return Status("offered" if seeker.offer else "waiting", seeker=seeker)
    if seeker and seeker.match and needs(seeker.match, visitor):
        return Status("seated", seeker.match)
    if seat := waiting_seat(visitor):
        RoomSeat.objects.filter(pk=seat.pk).update(connected=True, seen_at=now)
        return Status("waiting", room_seat=seat)
    if match := _match_in_a_room(visitor):
        return Status("seated", match)
    has_just_missed = seeker and seeker.missed and now - seeker.seen_at < TABLE_GOES_COLD
    return Status("idle", seeker=seeker if has_just_missed else None)


def is_looking(visitor: Visitor) -> bool:
    return Seeker.objects.of(visitor).looking().exists()


def people_looking() -> dict[tuple[str, str], int]:
    """By game and mode: those who are there now, and no others."""
    pools = Seeker.objects.present().values_list("rules", "mode").annotate(people=Count("pk"))
    return {(game, mode): people for game, mode, people in pools}


def _match_in_a_room(visitor: Visitor) -> Match | None:
    seat = (
        Seat.objects.of(visitor.players())
        .filter(stranger=True, invited=False, match__kind=Kind.REGULAR, match__winner=None)
        .filter(match__played_at__gt=timezone.now() - TABLE_GOES_COLD)
        .exclude(stand_in=StandIn.LEFT)
        .first()
    )
    return seat.match if seat else None
