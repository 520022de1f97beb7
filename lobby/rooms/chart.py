"""The seating chart: the live part of a room's page, as one visitor sees it."""

import hashlib
import math
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from games.levels import levels_in
from games.models import Level, Seat

from ..members.models import WAITING_LASTS, Member, Status
from ..seating.gate import table_name
from ..seating.models import REQUEST_LIFETIME, RoomMatch, RoomSeat, SeatRequest
from ..seating.plan import Plan


@dataclass(frozen=True)
class MatchInPlay:
    id: str
    sides: list[tuple[list[Seat], int]]
    """Each team's seats and its total."""
    may_watch: bool
    has_vacancy: bool
    is_left: bool
    """Nobody is at the table."""


class Scene(Plan):
    """All that a room's pages show, read once for all its visitors."""

    @cached_property
    def latest(self) -> RoomMatch | None:
        """The room's match, or between a kept room's matches the last one."""
        return self.room.matches.select_related("match").order_by("-pk").first()

    @cached_property
    def table_seats(self) -> list[Seat]:
        return list(self.latest.match.seats.all()) if self.latest else []

    @cached_property
    def requests(self) -> list[SeatRequest]:
        requests = SeatRequest.objects.fresh().filter(match_id=self.room.match_id or "")
        return [each for each in requests if each.member_id in self.members]

    @cached_property
    def in_play(self) -> MatchInPlay | None:
        if self.room.match_id is None or self.latest is None or self.latest.match.over:
            return None
        match, seats = self.latest.match, self.table_seats
        return MatchInPlay(
            match.pk,
            sides=[(seats[team::2], total) for team, total in enumerate(match.totals)],
            may_watch=self.room.watching and self.latest.watchable,
            has_vacancy=any(seat.is_vacant for seat in seats),
            is_left=not match.seats.playing().exists(),
        )

    def table_seat_of(self, member: Member | None) -> Seat | None:
        seats = (each for each in self.table_seats if self.by_person.get(each.player_id) == member)
        return next(seats, None) if member else None

    @cached_property
    def next_change(self) -> datetime | None:
        """When something lapses."""
        waits = (at for m in self.members.values() for at in (m.queued_at, m.knocked_at) if at)
        times = [self.hosting.handover_at, *map(self.lapses_at, self.seats)]
        times += [at + WAITING_LASTS for at in waits]
        times += [request.made_at + REQUEST_LIFETIME for request in self.requests]
        return min((at for at in times if at and at > timezone.now()), default=None)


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
    is_insider: bool = False


class Chart:
    def __init__(self, scene: Scene, person_id: int | None) -> None:
        self.scene, self.room, self.code = scene, scene.room, scene.room.code
        self.member = member = scene.by_person.get(person_id)
        self.is_admitted = member is not None and member.is_admitted
        self.is_host, self.may_arrange = scene.is_host(member), scene.may_arrange(member)
        self.places = [Place(number) for number in range(self.room.size)]
        for seat in scene.seats:
            self.places[seat.number] = self._place(seat)
        self.teams = [self.places[0::2], self.places[1::2]]
        self.you = next((place for place in self.places if place.is_you), None)
        self.free, self.match = len(scene.free_numbers), scene.in_play
        at_table = scene.table_seat_of(member) if self.room.match_id else None
        self.is_playing = at_table is not None and at_table.player_id == person_id
        self.plays_elsewhere = at_table is not None and not self.is_playing

    @property
    def seconds_to_handover(self) -> int:
        now = timezone.now()
        return math.ceil(((self.scene.hosting.handover_at or now) - now).total_seconds())

    @property
    def here(self) -> list[str]:
        scene = self.scene
        outsiders = set(scene.with_status(Status.REMOVED, Status.STRANGER)) - set(scene.seated)
        pages = [each for each in scene.presences if each.here and each.browser]
        names = scene.names_of(
            [e for e in pages if scene.by_person.get(e.person_id) not in outsiders]
        )
        return sorted(names, key=lambda name: (not name, name.casefold()))

    @property
    def has_a_members_name(self) -> bool:
        others = (each for each in self.scene.with_status(Status.ADMITTED) if each != self.member)
        name = self.member.name.casefold() if self.member else ""
        return bool(name) and any(each.name.casefold() == name for each in others)

    @property
    def removed(self) -> list[Member]:
        return self.scene.with_status(Status.REMOVED) if self.is_host and not self.room.kept else []

    @property
    def knocks(self) -> list[tuple[Member, list[Member], list[Member]]]:
        """For a kept room's members: who asks, the members of that name, and the other members."""
        if not (self.room.kept and self.is_admitted):
            return []
        admitted, knocks = self.scene.with_status(Status.ADMITTED), []
        for asker in self.scene.members.values():
            if asker.is_knocking and asker != self.member:
                others = [each for each in admitted if each != asker]
                likely = [each for each in others if each.name.casefold() == asker.name.casefold()]
                knocks.append((asker, likely, [each for each in others if each not in likely]))
        return knocks

    @property
    def page_key(self) -> str:
        """It changes when the whole page must be drawn again, and not only its chart."""
        room = self.room
        drawn: list[object] = [room.settings, room.title, room.code, room.match_id]
        if room.kept:
            has_place = self.you or (self.member and self.member.is_queueing)
            offer = "none" if has_place else "seat" if self.free else "queue"
            drawn += [self.is_admitted, self.is_host, bool(self.you), self.is_playing, offer]
        return hashlib.sha256(repr(drawn).encode()).hexdigest()[:12]

    def html(self) -> SafeString:
        levels = [(level.value, level.label) for level in levels_in(self.room.settings.rules)]
        return render_to_string("lobby/rooms/chart.html", {"chart": self, "levels": levels})

    def _place(self, seat: RoomSeat) -> Place:
        scene, member = self.scene, seat.member
        if member is None:
            return Place(seat.number, seat.pk, level=Level(seat.level))
        return Place(
            seat.number,
            seat.pk,
            table_name(member),
            present=member == self.member or scene.is_here(member),
            is_host=not self.room.kept and scene.is_host(member),
            is_you=member == self.member,
            is_stranger=member.is_stranger,
            is_insider=scene.is_insider(member),
        )
