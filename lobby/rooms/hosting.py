"""Who is a room's host. The founder is, whenever present; others wait for a host only briefly."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from ..models import Room, RoomSeat


class Handover(NamedTuple):
    heir: RoomSeat
    at: datetime


def find_host(room: Room) -> int | None:
    """The player who should be host now."""
    people = _people(room.seats.all())
    present = [seat.player_id for seat in people if seat.present]
    if room.founder_id in present:
        return room.founder_id
    if all(seat.player_id != room.host_id for seat in people):
        return next(iter([*present, *(seat.player_id for seat in people)]), None)
    handover = coming_handover(room, people)
    return handover.heir.player_id if handover and handover.at <= timezone.now() else room.host_id


def coming_handover(room: Room, seats: Iterable[RoomSeat]) -> Handover | None:
    """Who takes the role and when, if the host is away and somebody is waiting."""
    people = _people(seats)
    host = next((seat for seat in people if seat.player_id == room.host_id), None)
    heir = next((seat for seat in people if seat.present), None)
    if host is None or host.present or heir is None:
        return None
    grace = timedelta(seconds=settings.HOST_GRACE_SECONDS)
    return Handover(heir, max(host.seen_at, heir.taken_at) + grace)


def _people(seats: Iterable[RoomSeat]) -> list[RoomSeat]:
    friends = (seat for seat in seats if not seat.level and not seat.stranger)
    return sorted(friends, key=lambda seat: seat.taken_at)
