"""Who sits next in a kept room: the winners stay, and the queue takes the losers' seats.

Whoever calls these holds the room's lock.
"""

from django.utils import timezone

from games.levels import strongest_level
from games.models import Level, Match

from ..members.changes import update
from ..members.models import Member, Room
from . import gate
from .models import Hold, RoomSeat, Spot
from .plan import Plan


def after_match(room: Room, match: Match) -> None:
    """Seat its table for the next match. This one may be unfinished, if it is being set aside."""
    played = room.matches.filter(match=match.pk, current=True)
    if (table := played.values_list("table", flat=True).first()) is None:
        return
    played.update(current=False)
    plan, seats = Plan(room), list(match.seats.all())
    elsewhere, seated = plan.seated, list[Member]()
    for seat in sorted(seats, key=lambda seat: seat.stranger):
        member, partner = plan.by_person.get(seat.player_id), seats[(seat.number + 2) % len(seats)]
        is_placed = member in (*seated, *elsewhere) or plan.is_playing(member)
        if member and not is_placed and gate.is_welcome(plan, member, seated):
            hold = Hold.LOST if match.winner == 1 - seat.team else Hold.RESERVED
            since = seat.away_since or (timezone.now() if match.over else seat.seen_at)
            gate.seat_in_room(plan, member, Spot(table, seat.number), hold=hold, taken_at=since)
            update(member, queued_at=None)
            seated.append(member)
        # A computer stays if its level was chosen. The others' seats are free for people.
        elif seat.level not in ("", level_for_free_seat(room, partner.player_id is not None)):
            room.seats.create(table=table, number=seat.number, level=seat.level)
    free_seats(room)
    seat_the_queue(room)


def level_for_free_seat(room: Room, partner_is_a_person: bool) -> Level:
    return strongest_level(room.settings.rules) if partner_is_a_person else Level.MEDIUM


def free_seats(room: Room) -> None:
    """Those whose holders have been gone too long, and those of strangers no longer welcome."""
    plan = Plan(room)
    for seat in plan.stored_seats:
        stranger = seat.member if seat.member and seat.member.is_stranger else None
        if seat not in plan.seats or (
            stranger and not gate.is_welcome(plan, stranger, plan.seated_at(seat.table))
        ):
            room.seats.filter(pk=seat.pk).delete()


def seat_the_queue(room: Room, dealing: int | None = None) -> None:
    """At the table that is being dealt, those who are here go before anyone who is away."""
    plan = Plan(room)
    for member in plan.queue if room.kept else ():
        offers = (n for n in plan.open_tables if n == dealing or _has_a_seat_for(plan, n, member))
        tables = [n for n in offers if gate.is_welcome(plan, member, plan.seated_at(n))]
        spot = next(iter(plan.free_spots(tables)), None)
        if spot is None and not member.just_played:
            spot = make_room(plan, tables)
        if spot is None and dealing and dealing in tables and plan.is_here(member):
            spot = _send_one_away_to_the_queue(plan, dealing)
        if spot is not None:
            gate.seat_in_room(plan, member, spot, hold=Hold.RESERVED)
            update(member, queued_at=None)
            plan = Plan(room)


def make_room(plan: Plan, tables: list[int], for_join: bool = False) -> Spot | None:
    """Free a seat for a person, if one can be had. Someone who loses theirs joins the queue.

    A join, unlike the queue, can have a winner's unclaimed seat. It spares the host's if it can,
    since a program's host expects a seat at the table that it deals.
    """

    def keeps_it(seat: RoomSeat) -> int | None:
        """How firmly the seat is held: the lowest is freed first, and None never."""
        if seat.member is None:
            return 0
        is_here = plan.is_here(seat.member)
        if seat.hold == Hold.LOST:
            return 3 if is_here or (for_join and seat.member.is_host) else 1
        return 2 if for_join and seat.hold and not is_here else None

    seats = (seat for seat in plan.seats if seat.table in tables)
    ranked = [(rank, seat) for seat in seats if (rank := keeps_it(seat)) is not None]
    if not ranked:
        return None
    _, seat = min(ranked, key=lambda pair: pair[0])
    if seat.member and plan.is_here(seat.member) and not seat.member.is_stranger:
        update(seat.member, queued_at=timezone.now(), just_played=True)
    seat.delete()
    return seat.spot


def _has_a_seat_for(plan: Plan, table: int, member: Member) -> bool:
    yields = (seat.member is None or seat.hold == Hold.LOST for seat in plan.seats_at(table))
    return bool(plan.free_at(table)) or (any(yields) and not member.just_played)


def _send_one_away_to_the_queue(plan: Plan, table: int) -> Spot | None:
    """Whoever has been away longest. They keep their turn for the match after."""
    away = [(seat.member, seat) for seat in plan.seats_at(table) if seat.member]
    away = [(member, seat) for member, seat in away if not plan.is_here(member)]
    if not away:
        return None
    member, seat = min(away, key=lambda each: plan.last_seen(each[0]))
    if not member.is_stranger:
        update(member, queued_at=seat.taken_at, just_played=False)
    seat.delete()
    return seat.spot
