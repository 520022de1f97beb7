from games.models import Seat
from games.people import Person

from ..members.data import leaving_with
from ..people.data import update_seats
from .models import RoomMatch, SeatRequest


def erase(person: Person, on_request: bool) -> None:
    """They may have played in a room on phones that this deletion does not reach."""
    for member in leaving_with(person, on_request):
        in_room = RoomMatch.objects.filter(room=member.room_id).values("match_id")
        update_seats(
            Seat.objects.filter(match__in=in_room, player__holders__member=member), name=""
        )


def sweep() -> None:
    SeatRequest.objects.exclude(pk__in=SeatRequest.objects.fresh()).delete()
