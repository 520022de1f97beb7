"""What a room's talk sockets are told, read once for all of them."""

from dataclasses import dataclass
from typing import Any

from games.models import Seat

from ...models import Message, QueuePlace, Room, SeatRequest
from .latecomers import yet_to_agree

MESSAGES_KEPT_IN_VIEW = 100


@dataclass(frozen=True)
class RoomState:
    room: Room
    messages: list[Message]
    """Those that are new since the last reading."""
    seats: list[Seat]
    """Of the room's match, or between a kept room's matches of the last one."""
    watchers: list[str]
    requests: list[SeatRequest]
    called: dict[int, str]
    """Between a kept room's matches, the players who have a seat in the next, with their names."""
    queue: dict[int, str]

    def told_to(self, players: set[int]) -> dict[str, Any]:
        """A request is the business of the table and of whoever made it."""
        seated = {seat.player_id for seat in self.seats}
        is_seated = self.room.match_id is not None and bool(players & seated)
        coming = self.called | self.queue
        return {
            "type": "room",
            "link": self.room.get_absolute_url(),
            "match": self.room.match_id,
            "kept": self.room.kept,
            "watching": self.room.watching,
            "watchers": self.watchers,
            "seated": is_seated,
            "newcomers": [name for player, name in coming.items() if player not in seated],
            "queued": bool(players & self.queue.keys()),
            "called": bool(players & self.called.keys()),
            "requests": [
                {
                    "id": request.pk,
                    "name": request.player.name,
                    "seat": request.seat,
                    "agreed": request.agreed,
                    "waiting_for": yet_to_agree(request, self.seats),
                    "declined": request.declined,
                    "mine": request.player_id in players,
                }
                for request in self.requests
                if is_seated or request.player_id in players
            ],
        }


def read_state(room: Room, after_message: int) -> RoomState:
    is_between = room.kept and room.match_id is None
    past = room.matches.order_by("-pk").values_list("match_id", flat=True)
    match_id = (past.first() if is_between else room.match_id) or ""
    seats = list(Seat.objects.filter(match_id=match_id))
    seated = {seat.player_id for seat in seats}
    watching = room.attendees.present().filter(watching_id=match_id).order_by("pk")
    watchers = {
        player or browser: name or ""
        for browser, player, name in watching.values_list("browser", "player", "player__name")
        if player is None or player not in seated
    }
    requests = SeatRequest.objects.fresh().filter(match_id=room.match_id or "")
    called = room.seats.exclude(player=None).values_list("player", "name")
    queue = room.queue.exclude(QueuePlace.lapsed()).values_list("player", "player__name")
    return RoomState(
        room,
        latest_messages(room, after_message),
        seats,
        list(watchers.values()),
        list(requests.select_related("player")),
        called=dict(called) if is_between else {},
        queue=dict(queue) if room.kept else {},
    )


def latest_messages(room: Room, after: int = 0) -> list[Message]:
    return list(room.messages.fresh().filter(pk__gt=after).order_by("-pk")[:MESSAGES_KEPT_IN_VIEW])[
        ::-1
    ]
