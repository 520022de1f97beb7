"""The seating chart: the live part of a room's page, as one visitor sees it."""

import hashlib
import math
from dataclasses import dataclass
from functools import cached_property

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from games.levels import levels_in
from games.models import Level

from ..members.models import FIRST_TABLE, MOST_TABLES, Member, Status
from ..seating.gate import table_name
from ..seating.models import RoomSeat
from ..seating.tables import present_in
from .scene import MatchInPlay, Scene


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


@dataclass(frozen=True)
class TableChart:
    number: int
    places: list[Place]
    match: MatchInPlay | None
    is_yours: bool
    """Whether the visitor sits or plays there."""

    @property
    def key(self) -> str:
        """It makes the ids of its parts unique."""
        return "" if self.number == FIRST_TABLE else f"t{self.number}-"

    @property
    def teams(self) -> list[list[Place]]:
        return [self.places[0::2], self.places[1::2]]

    @property
    def free(self) -> int:
        return 0 if self.match else sum(not place.seat_id for place in self.places)

    @property
    def has_people(self) -> bool:
        return any(place.seat_id and not place.level for place in self.places)


class Chart:
    def __init__(self, scene: Scene, person_id: int | None) -> None:
        self.scene, self.room, self.code = scene, scene.room, scene.room.code
        self.member = member = scene.by_person.get(person_id)
        self.is_admitted = member is not None and member.is_admitted
        self.is_host, self.may_arrange = scene.is_host(member), scene.may_arrange(member)
        self.you, self.has_tables = scene.seat_of(member), self.room.tables > 1
        # Whoever has left a match may go back to it, unless there are other tables to go to.
        is_dealt = scene.is_playing(member) or not self.has_tables
        table, dealt = scene.dealt_seats.get(member if is_dealt else None, (None, None))
        self.is_playing = dealt is not None and dealt.player_id == person_id
        self.plays_elsewhere = dealt is not None and not self.is_playing
        self.your_table = self.you.table if self.you else table

    @cached_property
    def tables(self) -> list[TableChart]:
        """The visitor's own comes first."""
        numbers = sorted(self.scene.tables, key=lambda number: number != self.your_table)
        return list(map(self._table, numbers))

    @property
    def first(self) -> TableChart:
        return self.tables[0]

    @property
    def has_free_seat(self) -> bool:
        return bool(self.scene.free_spots(self.scene.open_tables))

    @property
    def may_draw_tables(self) -> bool:
        people = len(present_in(self.scene)) if self.room.kept and self.may_arrange else 0
        needs_more = people > self.room.size * len(self.scene.open_tables)
        return people > 1 and (self.has_tables or needs_more)

    @property
    def may_deal_all(self) -> bool:
        return self.may_arrange and sum(table.has_people for table in self.tables) > 1

    @property
    def may_add_table(self) -> bool:
        return self.room.kept and self.may_arrange and self.room.tables < MOST_TABLES

    @property
    def unseen_vacancy(self) -> MatchInPlay | None:
        """A match that cannot be watched, and has a seat to ask for."""
        in_play = (table.match for table in self.tables if table.match and not self.is_playing)
        return next((each for each in in_play if each.has_vacancy and not each.may_watch), None)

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
        drawn: list[object] = [room.settings, room.title, room.code, self.has_tables]
        drawn += [not self.scene.open_tables, self.unseen_vacancy and self.unseen_vacancy.id]
        if not self.has_tables:
            drawn.append(self.first.match and self.first.match.id)
        if room.kept:
            has_place = self.you or (self.member and self.member.is_queueing)
            offer = "none" if has_place else "seat" if self.has_free_seat else "queue"
            drawn += [self.is_admitted, self.is_host, bool(self.you), self.is_playing, offer]
            drawn.append(self.plays_elsewhere)
        return hashlib.sha256(repr(drawn).encode()).hexdigest()[:12]

    def html(self) -> SafeString:
        levels = [(level.value, level.label) for level in levels_in(self.room.settings.rules)]
        return render_to_string("lobby/rooms/chart.html", {"chart": self, "levels": levels})

    def _table(self, number: int) -> TableChart:
        places = [Place(each) for each in range(self.room.size)]
        for seat in self.scene.seats_at(number):
            places[seat.number] = self._place(seat)
        in_play = self.scene.table(number).in_play
        return TableChart(number, places, in_play, is_yours=number == self.your_table)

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
