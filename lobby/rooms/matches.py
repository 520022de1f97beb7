"""A room and its matches: one begins, one ends, and its players ask for a rematch."""

from typing import Any

from django.utils import timezone

from games.matches.table import Table
from games.models import Match

from ..models import Room, RoomMatch
from .kept import members, rotation, standings


class RoomMovedOnError(Exception):
    """In a kept room, other people or other rules are next. Its page shows who."""

    def __init__(self, room: Room) -> None:
        self.room = room


def begin_match(room: Room, match: Match) -> None:
    """The caller holds the room's lock, and saves it."""
    room.match, room.listing = match, ""
    seated = members.enrol_seats(room, match.seats.all()) if room.kept else []
    room.matches.create(match=match, members=seated)
    if room.kept:
        room.seats.all().delete()
        room.queue.update(just_played=False)


def settle_match(room: Room, played: RoomMatch) -> None:
    """Count a kept room's finished match, and have the seats ready for the next."""
    match = played.match
    played.members = members.enrol_seats(room, match.seats.all(), played.members)
    played.save()
    standings.count(room, match, played.members)
    if room.match_id == match.pk:
        rotation.after_match(room, match)


def on_match_ended(table: Table, **signal: Any) -> None:
    if (played := _in_locked_room(table.match)) and played.room.kept:
        settle_match(played.room, played)
        played.room.save()


def on_rematch_opened(match: Match, rematch: Match, **signal: Any) -> None:
    if played := _in_locked_room(match):
        room = played.room
        if room.kept and not _stands_as_after(room, match):
            raise RoomMovedOnError(room)
        begin_match(room, rematch)
        room.active_at = timezone.now()
        room.save()


def _in_locked_room(match: Match) -> RoomMatch | None:
    played = RoomMatch.objects.filter(match=match).first()
    if played:
        played.room = Room.objects.select_for_update().get(pk=played.room_id)
    return played


def _stands_as_after(room: Room, match: Match) -> bool:
    here, there = (
        set(seats.filter(level="").values_list("number", "player_id"))
        for seats in (room.seats, match.seats)
    )
    return room.match_id is None and room.settings == match.settings and here == there
