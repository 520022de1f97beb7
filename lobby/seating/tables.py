"""How many tables a kept room has, and the draw that seats everyone at them."""

import math
import secrets
from collections import Counter
from contextlib import AbstractContextManager
from datetime import timedelta
from itertools import combinations, product
from typing import TypeAlias

from django.utils import timezone
from django.utils.translation import gettext as _

from games.people import Person

from ..members import changes
from ..members.changes import RoomError
from ..members.models import BY_THE_LINK, FIRST_TABLE, MOST_TABLES, Member, Room
from ..people.hiding import kept_apart
from . import gate, rotation
from .mixing import cheapest_pairs
from .models import Spot
from .plan import Plan
from .room_seats import arranging

STILL_WAITING = timedelta(minutes=3)
"""Someone who sat down or queued is drawn for this long after their phone has gone to sleep."""
DRAWS_REMEMBERED = 3
LAST_RESORT = 10**9

Player: TypeAlias = Member | None
"""None is a computer."""


def set_count(room: Room, person: Person | None, count: int) -> None:
    with _arranging_tables(room, person) as (plan, _member):
        if count > MOST_TABLES:
            raise RoomError(_("A room can have %(most)s tables.") % {"most": MOST_TABLES})
        going = plan.tables[count:]
        if any(table in plan.current for table in going):
            raise RoomError(_("That match is still being played."))
        for member in (member for table in going for member in plan.seated_at(table)):
            if plan.is_here(member):
                changes.update(member, queued_at=timezone.now(), just_played=True)
        room.seats.filter(table__in=going).delete()
        room.tables = count


def present_in(plan: Plan) -> list[Member]:
    """Who would be drawn, the longest waiting first."""
    lately, waiting = timezone.now() - STILL_WAITING, [*plan.queue, *plan.seated]
    found = [each for each in waiting if plan.last_seen(each) > lately]
    found += [each for each in plan.members.values() if each.is_admitted and plan.is_here(each)]
    free = (each for each in dict.fromkeys(found) if not plan.is_playing(each))
    return [each for each in free if each.status in BY_THE_LINK]


def draw(room: Room, person: Person | None) -> None:
    """At as few tables as hold them. Whoever finds no place, past the last table, queues."""
    with _arranging_tables(room, person) as (plan, _member):
        present = present_in(plan)
        unused = [n for n in range(FIRST_TABLE, FIRST_TABLE + MOST_TABLES) if n not in plan.current]
        numbers = unused[: math.ceil(len(present) / room.size)]
        if not numbers:
            raise RoomError(_("There is nobody to seat, or no table for them."))
        room.seats.all().delete()
        room.tables, room.listing = max([*numbers, *plan.current]), ""
        unseated = set(present)
        drawn = _mixed(plan, present[: len(numbers) * room.size], len(numbers) * room.size)
        for table, players in zip(numbers, drawn, strict=True):
            unseated -= _seat(plan, table, players)
        for member in present:
            queued_at = (member.queued_at or timezone.now()) if member in unseated else None
            changes.update(member, queued_at=queued_at, just_played=member in unseated)


def _arranging_tables(
    room: Room, person: Person | None
) -> AbstractContextManager[tuple[Plan, Member]]:
    if not room.kept:
        raise RoomError(_("Keep the room first: only a kept room can have more tables."))
    return arranging(room, person)


def _mixed(plan: Plan, members: list[Member], seats: int) -> list[list[Player]]:
    """Each table's players by seat. Partners are chosen first, and then opponents."""
    players: list[Player] = [*members, *[None] * (seats - len(members))]
    secrets.SystemRandom().shuffle(players)
    partnered, met = _past_company(plan)
    apart = kept_apart(plan.people_of(*members))
    people = {member: set(plan.people_of(member)) for member in members}

    def cost_of_meeting(one: Player, other: Player) -> int:
        if one is None or other is None:
            return 0
        is_barred = any(apart[person] & people[other] for person in people[one])
        return LAST_RESORT if is_barred else met[frozenset([one, other])]

    def cost_as_partners(one: Player, other: Player) -> int:
        if one is None and other is None:
            return LAST_RESORT
        return cost_of_meeting(one, other) + 10 * partnered[frozenset([one, other])]

    def cost_as_opponents(ours: tuple[Player, ...], theirs: tuple[Player, ...]) -> int:
        return sum(cost_of_meeting(*pair) for pair in product(ours, theirs))

    sides: list[tuple[Player, ...]] = [(player,) for player in players]
    if plan.room.size == 4:
        sides = [*cheapest_pairs(players, cost_as_partners)]
    tables = cheapest_pairs(sides, cost_as_opponents)
    return [[each for pair in zip(*table, strict=True) for each in pair] for table in tables]


def _past_company(plan: Plan) -> tuple[Counter[frozenset[Player]], Counter[frozenset[Player]]]:
    """How much each two have been partners, and at one table. The latest matches weigh most."""
    partnered, met = Counter[frozenset[Player]](), Counter[frozenset[Player]]()
    played = plan.room.matches.order_by("-pk").prefetch_related("match__seats")
    age = Counter[Player]()
    for each in played[: DRAWS_REMEMBERED * MOST_TABLES]:
        seats = {seat: plan.by_person.get(seat.player_id) for seat in each.match.seats.all()}
        for one, other in combinations(seats, 2):
            pair = frozenset([seats[one], seats[other]])
            since = min(age[player] for player in pair)
            weight = 4 ** (DRAWS_REMEMBERED - since) if since < DRAWS_REMEMBERED else 0
            met[pair] += weight
            partnered[pair] += weight if one.team == other.team else 0
        age.update(set(seats.values()))
    return partnered, met


def _seat(plan: Plan, table: int, players: list[Player]) -> set[Member]:
    """Those whom the gate let sit."""
    room, seated = plan.room, set[Member]()
    for number, member in enumerate(players):
        if member and gate.is_welcome(plan, member, seated):
            gate.seat_in_room(plan, member, Spot(table, number))
            seated.add(member)
        else:
            level = rotation.level_for_free_seat(room, bool(players[(number + 2) % room.size]))
            room.seats.create(table=table, number=number, level=level)
    return seated
