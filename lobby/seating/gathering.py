"""Telling a kept room's members that it is gathering."""

from datetime import timedelta

from django.utils import timezone

from ..members.models import Member, Status
from ..members.roster import Roster
from ..push import calls

BETWEEN_CALLS = timedelta(hours=6)


def call_the_others(roster: Roster, caller: Member) -> None:
    """The first member who wants to play calls those who are away. It needs the room's lock."""
    room, now = roster.room, timezone.now()
    is_due = room.called_at is None or now - room.called_at > BETWEEN_CALLS
    if room.kept and caller.is_admitted and is_due:
        room.called_at = now
        others = (each for each in roster.with_status(Status.ADMITTED) if each != caller)
        away = [each for each in others if not roster.is_here(each)]
        gathering = calls.room_is_gathering(room.get_absolute_url(), room.title, caller.name)
        calls.call(roster.people_of(*away), gathering)
