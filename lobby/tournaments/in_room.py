"""What a room has of the tournaments that were opened from it."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, TypeAlias

from django.db.models import F
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from games.models import Seat
from games.visitors import person_of

from ..live.feed import Feed
from ..members import changes
from ..members.models import Room
from .models import Round, RoundTable, Tournament

OFFERED_FOR = timedelta(days=7)

Reading: TypeAlias = tuple[list[Tournament], dict[int | None, str]]
"""The tournaments, and by person the match that they are called to."""


def tournaments_to_join(room: Room) -> list[Tournament]:
    """Those that are yet to end."""
    recent = Tournament.objects.filter(room=room, active_at__gt=timezone.now() - OFFERED_FOR)
    ended = Round.objects.filter(closed_at__isnull=False, number=F("tournament__round_count"))
    return list(recent.exclude(rounds__in=ended).order_by("-pk")[:3])


def give_up_seats(room: Room, person_ids: list[int]) -> None:
    """So that the room does not deal in those who have a table in its tournament."""
    with changes.locked(room, is_visit=False):
        playing = room.members.filter(holders__person__in=person_ids)
        room.seats.filter(member__in=playing).delete()
        playing.update(queued_at=None)


class InRoomFeed(Feed):
    """People wait in the room, for its chat, so its page takes them to their tables too."""

    def __init__(self, request: HttpRequest, room: Room) -> None:
        person = person_of(request)
        self.room, self.topic, self.person_id = room, room.topic, person.pk if person else 0
        self.owner, self._has_spoken = self.person_id, False

    @staticmethod
    def read(feeds: Sequence[Any]) -> Reading:
        tournaments = tournaments_to_join(feeds[0].room)
        tables = RoundTable.objects.filter(round__tournament__in=tournaments).values("match")
        unopened = Seat.objects.open().filter(
            match__in=tables, invited=True, stand_in__in=["", "away"]
        )
        return tournaments, dict(unopened.values_list("player", "match"))

    def text(self, state: Reading) -> str | None:
        tournaments, match_id = state[0], state[1].get(self.person_id)
        self._has_spoken |= bool(tournaments)
        if not self._has_spoken:
            return None
        called = reverse("games:table", args=[match_id]) if match_id else None
        context = {"tournaments": tournaments, "called": called}
        return render_to_string("lobby/tournaments/in_room.html", context)
