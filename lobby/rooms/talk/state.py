"""What a room's talk sockets are told, read once for all of them."""

from dataclasses import dataclass
from typing import Any

from games.models import Seat

from ...models import Message, Room, SeatRequest

MESSAGES_KEPT_IN_VIEW = 100


@dataclass(frozen=True)
class RoomState:
    room: Room
    messages: list[Message]
    """Those that are new since the last reading."""
    seated: set[int]
    """The players at the room's table."""
    watchers: list[str]
    requests: list[SeatRequest]

    def told_to(self, players: set[int]) -> dict[str, Any]:
        """A request is the business of the table and of whoever made it."""
        is_seated = bool(players & self.seated)
        return {
            "type": "room",
            "match": self.room.match_id,
            "kept": self.room.kept,
            "watching": self.room.watching,
            "watchers": self.watchers,
            "seated": is_seated,
            "requests": [
                {
                    "id": request.pk,
                    "name": request.player.name,
                    "seat": request.seat,
                    "agreed": request.agreed,
                    "declined": request.declined,
                    "mine": request.player_id in players,
                }
                for request in self.requests
                if is_seated or request.player_id in players
            ],
        }


def read_state(room: Room, after_message: int) -> RoomState:
    seats = Seat.objects.filter(match_id=room.match_id or "")
    seated = set(seats.values_list("player_id", flat=True))
    watching = room.attendees.present().filter(watching_id=room.match_id or "").order_by("pk")
    watchers = {
        player or browser: name or ""
        for browser, player, name in watching.values_list("browser", "player", "player__name")
        if player is None or player not in seated
    }
    requests = SeatRequest.objects.fresh().filter(match_id=room.match_id or "")
    return RoomState(
        room,
        latest_messages(room, after_message),
        seated,
        list(watchers.values()),
        list(requests.select_related("player")),
    )


def latest_messages(room: Room, after: int = 0) -> list[Message]:
    return list(room.messages.fresh().filter(pk__gt=after).order_by("-pk")[:MESSAGES_KEPT_IN_VIEW])[
        ::-1
    ]
