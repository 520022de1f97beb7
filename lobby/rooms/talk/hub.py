"""The rooms that have a talk socket or a watcher in this process.

Each is read once for all its sockets: on news, and every few seconds in case news was lost.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Protocol

from django.utils import timezone

from games.live.hub import announce
from games.matches.table import Table
from games.web import relay
from games.web.database import DatabaseUnavailableError, in_database
from games.web.tasks import spawn

from ...models import Attendee, Room
from . import latecomers
from .state import RoomState, read_state

logger = logging.getLogger(__name__)

ROUND_SECONDS = 4
SHORTEST_GAP_SECONDS = 0.2
"""So that a crowd arriving costs the players a few readings, and not one each."""


class RoomSocket(Protocol):
    attendee: Attendee

    async def show_room(self, state: RoomState | None) -> None:
        """None if the room is gone."""


class LiveRoom:
    def __init__(self, room: Room) -> None:
        self.id, self.topic = room.pk, room.topic
        self.sockets: list[RoomSocket] = []
        self._last_message = 0
        self._news = asyncio.Event()
        relay.follow(self.topic, self.on_news)
        self.rounds = spawn(self._do_rounds())

    async def on_news(self, news: relay.News) -> None:
        self._news.set()

    async def _do_rounds(self) -> None:
        while True:
            self._news.clear()
            try:
                await self._round()
            except DatabaseUnavailableError:
                pass
            except Exception:
                logger.exception("The round of room %s failed", self.id)
            await asyncio.sleep(SHORTEST_GAP_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), ROUND_SECONDS)

    async def _round(self) -> None:
        attendees = [socket.attendee.pk for socket in self.sockets]
        state, table = await in_database(partial(self._read, attendees))
        if table:
            await announce(table)
        if state and state.messages:
            self._last_message = state.messages[-1].pk
        for socket in tuple(self.sockets):
            await socket.show_room(state)

    def _read(self, attendees: list[int]) -> tuple[RoomState | None, Table | None]:
        """Also vouch for our sockets, and seat a latecomer who was waiting for a turn to end."""
        room = Room.objects.filter(pk=self.id).first()
        if room is None:
            return None, None
        Attendee.objects.filter(pk__in=attendees).update(seen_at=timezone.now())
        table = latecomers.grant(room.match_id) if room.match_id else None
        return read_state(room, self._last_message), table


_live_rooms: dict[int, LiveRoom] = {}


async def enter(room: Room, socket: RoomSocket) -> None:
    """The socket's attendee is stored already."""
    if room.pk not in _live_rooms:
        _live_rooms[room.pk] = LiveRoom(room)
    _live_rooms[room.pk].sockets.append(socket)
    await relay.publish(room.topic, {})


def leave(socket: RoomSocket) -> None:
    live = _live_rooms[socket.attendee.room_id]
    live.sockets.remove(socket)
    if not live.sockets:
        del _live_rooms[live.id]
        live.rounds.cancel()
        relay.unfollow(live.topic, live.on_news)
    spawn(_forget(socket.attendee.pk, live.topic))


async def _forget(attendee_id: int, topic: str) -> None:
    # If this fails the attendee lapses instead, a little later.
    with suppress(DatabaseUnavailableError):
        await in_database(Attendee.objects.filter(pk=attendee_id).delete)
        await relay.publish(topic, {})
