"""A room's talk socket, and the socket that watches its table. See docs/rooms.md."""

from functools import partial

from django.http import HttpRequest

from games.live.watching import WatcherSocket
from games.web.database import in_database
from games.web.socket import FLOODING, FORBIDDEN, SiteSocket

from ...models import Attendee, Message, Room, RoomMatch
from ..access import Access, access_from, access_of, pass_of
from . import hub
from .state import RoomState, latest_messages


class _Attending(SiteSocket):
    """The others see that its visitor is here, and it closes when they may no longer be."""

    access: Access
    attendee: Attendee
    _has_entered = False

    def allows(self, access: Access) -> bool:
        return access.may_enter

    async def let_in(self, request: HttpRequest, room: Room | None) -> bool:
        access = await in_database(partial(access_from, request, room)) if room else None
        if access is None or not self.allows(access):
            await self.close(FORBIDDEN)
            return False
        self.access, self._browser = access, pass_of(request)["browser"]
        return await self.count_for(access.visitor.player_id or self._browser)

    async def enter(self, watching: str | None = None) -> None:
        def attend() -> Attendee:
            players = self.access.visitor.players().order_by("-active_at")
            return self.access.room.attendees.create(
                browser=self._browser, player=players.first(), watching_id=watching
            )

        self.attendee = await in_database(attend)
        self._has_entered = True
        await hub.enter(self.access.room, self)

    async def show_room(self, state: RoomState | None) -> None:
        if state and state.room.access_version != self.access.room.access_version:
            # A pass is for one code.
            opened_at = self.access.opened_at if state.room.code == self.access.room.code else None
            self.access = await in_database(
                partial(access_of, state.room, self.access.visitor, opened_at)
            )
        if state is None or not self.allows(self.access):
            await self.close(FORBIDDEN)

    def dismiss(self, hung_up: bool) -> None:
        super().dismiss(hung_up)
        if self._has_entered:
            hub.leave(self)


class TalkConsumer(_Attending):
    """It only sends. What people say and ask for is posted."""

    _shown: object = None
    _last_message = 0

    async def admit(self, request: HttpRequest) -> None:
        rooms = Room.objects.filter(pk=self.scope["url_route"]["kwargs"]["room_id"])
        if await self.let_in(request, await in_database(rooms.first)):
            players = self.access.visitor.players().values_list("pk", flat=True)
            self._players = await in_database(lambda: set(players))
            self._hears_from = self.access.hears_from
            await self.enter()

    async def show_room(self, state: RoomState | None) -> None:
        await super().show_room(state)
        if state is None or self.closed:
            return
        if self._shown is None:
            await self._tell(await in_database(partial(latest_messages, state.room)), whole=True)
        elif new := [each for each in state.messages if each.pk > self._last_message]:
            await self._tell(new, whole=False)
        if (told := state.told_to(self._players)) != self._shown:
            self._shown = told
            await self.send_json(told)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.messages.spend():
            await self.close(FLOODING)

    async def _tell(self, messages: list[Message], whole: bool) -> None:
        self._last_message = messages[-1].pk if messages else self._last_message
        heard = [
            {
                "id": message.pk,
                "name": message.name,
                "text": message.text,
                "sent_at": message.sent_at,
                "mine": message.player_id in self._players,
            }
            for message in messages
            if self._hears_from is None or message.sent_at >= self._hears_from
        ]
        await self.send_json({"type": "chat", "whole": whole, "messages": heard})


class WatchConsumer(_Attending, WatcherSocket):
    def allows(self, access: Access) -> bool:
        return access.may_enter and access.room.watching

    async def admit(self, request: HttpRequest) -> None:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        played = RoomMatch.objects.filter(match_id=match_id, watchable=True).select_related("room")
        found = await in_database(played.first)
        if found and found.room.match_id != match_id:
            # A past match is for members, and so is the last sight of its table.
            access = await in_database(partial(access_from, request, found.room))
            found = found if access.member else None
        if await self.let_in(request, found.room if found else None) and await self.watch(match_id):
            await self.enter(watching=match_id)
