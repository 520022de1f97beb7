"""Who sits next in a kept room: the winners stay, and the queue takes the losers' seats.

Whoever calls these holds the room's lock.
"""

from django.utils import timezone

from games.models import PARTNER_LEVEL, Level, Match

from ...models import Hold, QueuePlace, Room, RoomSeat
from .members import host_players


def after_match(room: Room, match: Match) -> None:
    """Seat the room for its next match. This one may be unfinished, if it is being set aside."""
    room.match = None
    room.seats.all().delete()
    for seat in match.seats.exclude(player=None).exclude(player__in=room.removed.all()):
        room.seats.create(
            number=seat.number,
            player_id=seat.player_id,
            name=seat.name,
            stranger=seat.stranger,
            hold=Hold.LOST if match.winner == 1 - seat.team else Hold.RESERVED,
            connected=False,
            seen_at=seat.away_since or (timezone.now() if match.over else seat.seen_at),
        )
    _keep_chosen_computers(room, match)
    room.queue.filter(player__in=room.seats.values("player_id")).delete()
    free_abandoned_seats(room)
    seat_the_queue(room)


def level_for_free_seat(partner_is_a_person: bool) -> Level:
    return PARTNER_LEVEL if partner_is_a_person else Level.MEDIUM


def _keep_chosen_computers(room: Room, match: Match) -> None:
    """Seat again the computers of a chosen level. The others' seats stay free for people."""
    seats = list(match.seats.all())
    for seat in seats:
        partner = seats[(seat.number + 2) % len(seats)]
        if seat.level not in ("", level_for_free_seat(partner.player_id is not None)):
            room.seats.get_or_create(number=seat.number, defaults={"level": seat.level})


def free_abandoned_seats(room: Room) -> None:
    room.seats.filter(pk__in=[seat.pk for seat in room.seats.all() if seat.abandoned]).delete()


def seat_the_queue(room: Room) -> None:
    room.queue.filter(QueuePlace.lapsed()).delete()
    for place in room.queue.select_related("player"):
        number = next(iter(room.free_numbers()), None)
        if number is None and not place.just_played:
            number = make_room(room)
        if number is not None:
            player = place.player
            place.delete()
            room.seats.create(
                number=number, player=player, name=player.name, hold=Hold.RESERVED, connected=False
            )


def make_room(room: Room, for_join: bool = False) -> int | None:
    """Free a seat for a person, if one can be had. Someone who loses theirs joins the queue.

    A join, unlike the queue, can have a winner's unclaimed seat. It spares the host's if it can,
    since a program's host expects a seat at the table that it deals.
    """
    here = set(room.attendees.present().values_list("player_id", flat=True))
    hosts = set(host_players(room).values_list("pk", flat=True)) if for_join else set()

    def keeps_it(seat: RoomSeat) -> int | None:
        """How firmly the seat is held: the lowest is freed first, and None never."""
        if seat.level:
            return 0
        if seat.hold == Hold.LOST:
            return 3 if seat.player_id in here | hosts else 1
        return 2 if for_join and seat.hold and seat.player_id not in here else None

    ranked = [(rank, seat) for seat in room.seats.all() if (rank := keeps_it(seat)) is not None]
    if not ranked:
        return None
    _, seat = min(ranked, key=lambda pair: pair[0])
    seat.delete()
    if seat.player_id and seat.player_id in here:
        room.queue.get_or_create(player_id=seat.player_id, defaults={"just_played": True})
    return seat.number
