"""A room's free seats, offered to strangers. They know the room only by its listing."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from games.models import PRESENCE_LAPSE, Player
from games.visitors import Visitor

from ..models import Profile, Room, RoomSeat
from ..profiles import find_profile, profile_for
from ..rooms.locks import RoomClosedError, RoomError
from ..rooms.news import tell_room
from ..rooms.seating import arranging, changing_seats
from .civility import TurnedAwayError, check_standing

MOST_LISTED = 30


class Listed(NamedTuple):
    room: Room
    people: int
    computers: int
    free: int

    @classmethod
    def of(cls, room: Room) -> "Listed":
        seats = room.seats.all()
        computers = sum(bool(seat.level) for seat in seats)
        return cls(room, len(seats) - computers, computers, room.size - len(seats))


def set_listed(room: Room, visitor: Visitor, listed: bool) -> None:
    with arranging(room, visitor):
        if listed and (profile := find_profile(visitor)) and profile.barred:
            raise RoomError(_("You have been barred from playing strangers here."))
        room.listing = (room.listing or get_random_string(12)) if listed else ""


def listed_for(visitor: Visitor) -> list[Listed]:
    """The rooms that this visitor could sit down in, those with the fewest free seats first."""
    rooms = _attended().exclude(seats__player__in=visitor.players())
    rooms = rooms.exclude(removed__in=visitor.players())
    rooms = rooms.exclude(seats__player__in=_unwelcome(find_profile(visitor)))
    listed = map(Listed.of, rooms.order_by("pk").prefetch_related("seats")[: 4 * MOST_LISTED])
    return sorted((each for each in listed if each.free), key=lambda each: each.free)[:MOST_LISTED]


def take_seat(listing: str, player: Player) -> None:
    visitor = Visitor(player.pk, player.user_id)
    too_late = TurnedAwayError(_("That seat is no longer free."))
    if (seat := waiting_seat(visitor)) and seat.room.listing == listing:
        return
    room = _attended().filter(listing=listing).first()
    if room is None:
        raise too_late
    try:
        with changing_seats(room, visitor) as access:
            profile = profile_for(player.pk)
            check_standing(profile)
            if access.belongs:
                raise TurnedAwayError(_("That is your own room. Open it from the home page."))
            is_unwelcome = room.seats.filter(player__in=_unwelcome(profile)).exists()
            free = room.free_numbers()
            if is_unwelcome or access.is_removed or not free or room.listing != listing:
                raise too_late
            if access.seat is None:
                name = profile.given_name or player.name
                room.seats.create(number=free[0], player=player, name=name, stranger=True)
    except RoomClosedError:
        raise too_late from None
    tell_room(room)
    give_up_seats(visitor, but_in=room)


def waiting_seat(visitor: Visitor) -> RoomSeat | None:
    return RoomSeat.objects.awaiting_deal(visitor).select_related("room").first()


def give_up_seats(visitor: Visitor, but_in: Room | None = None) -> None:
    for seat in RoomSeat.objects.public_of(visitor).exclude(room=but_in):
        with transaction.atomic():
            room = Room.objects.select_for_update().get(pk=seat.room_id)
            RoomSeat.objects.public_of(visitor).filter(pk=seat.pk).delete()
        tell_room(room)


def is_attended(room: Room) -> bool:
    """Whether someone who can deal is there."""
    return _friends_here().filter(room=room).exists()


def _friends_here() -> QuerySet[RoomSeat]:
    here = RoomSeat.objects.filter(connected=True, seen_at__gt=timezone.now() - PRESENCE_LAPSE)
    return here.filter(level="", stranger=False)


def _attended() -> QuerySet[Room]:
    here = _friends_here().filter(room=OuterRef("pk"))
    return Room.objects.filter(Exists(here), listing__gt="", match=None)


def _unwelcome(profile: Profile | None) -> QuerySet[Player]:
    """The players whom this person is not to meet."""
    groups = [Profile.objects.filter(barred=True)]
    groups += [profile.hidden.all(), profile.hidden_by.all()] if profile else []
    owners = [owner for group in groups for owner in group.values_list("guest_id", "user_id")]
    guests, users = ([owner[side] for owner in owners] for side in (0, 1))
    return Player.objects.filter(Q(pk__in=guests) | Q(user__in=users))
