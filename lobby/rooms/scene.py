"""All that a room's pages show, read once for all its visitors."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.utils import timezone

from games.models import PRESENCE_LAPSE, Match, Seat

from ..members.models import WAITING_LASTS, Member, Room
from ..seating.models import REQUEST_LIFETIME, RoomMatch, SeatRequest
from ..seating.plan import Plan


@dataclass(frozen=True)
class MatchInPlay:
    match: Match
    table: int
    sides: list[tuple[list[Seat], int]]
    """Each team's seats and its total."""
    may_watch: bool
    has_vacancy: bool
    is_left: bool
    """Nobody is at the table."""

    @property
    def id(self) -> str:
        return self.match.pk


class Scene(Plan):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._readings: dict[int, TableScene] = {}

    def table(self, number: int) -> "TableScene":
        return self._readings.setdefault(number, TableScene(self, number))

    @cached_property
    def requests(self) -> list[SeatRequest]:
        in_play = [each.match_id for each in self.current.values()]
        requests = SeatRequest.objects.fresh().filter(match__in=in_play)
        return [each for each in requests if each.member_id in self.members]

    @cached_property
    def next_change(self) -> datetime | None:
        """When something lapses."""
        waits = (at for m in self.members.values() for at in (m.queued_at, m.knocked_at) if at)
        times = [self.hosting.handover_at, *map(self.lapses_at, self.seats)]
        times += [at + WAITING_LASTS for at in waits]
        times += [request.made_at + REQUEST_LIFETIME for request in self.requests]
        return min((at for at in times if at and at > timezone.now()), default=None)


class TableScene:
    def __init__(self, scene: Scene, number: int) -> None:
        self.number, self._room, self._by_person = number, scene.room, scene.by_person
        self.current = scene.current.get(number)

    @cached_property
    def latest(self) -> RoomMatch | None:
        """Its match, or between a kept room's matches the last one."""
        played = self._room.matches.filter(table=self.number).select_related("match")
        return self.current or played.order_by("-pk").first()

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.latest.match.seats.all()) if self.latest else []

    @cached_property
    def in_play(self) -> MatchInPlay | None:
        if self.current is None or self.current.match.over:
            return None
        match, seats, lately = self.current.match, self.seats, timezone.now() - PRESENCE_LAPSE
        return MatchInPlay(
            match,
            self.number,
            sides=[(seats[team::2], total) for team, total in enumerate(match.totals)],
            may_watch=self._room.watching and self.current.watchable,
            has_vacancy=any(seat.is_vacant for seat in seats),
            is_left=not any(seat.playing and seat.seen_at >= lately for seat in seats),
        )

    def seat_of(self, member: Member | None) -> Seat | None:
        seats = (each for each in self.seats if self._by_person.get(each.player_id) == member)
        return next(seats, None) if member else None
