"""A room's socket. It only sends: the seating chart, as HTML for htmx to swap in."""

import asyncio
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html

from games.visitors import Visitor
from games.web import relay
from games.web.clients import client_address
from games.web.database import DatabaseUnavailableError, in_database
from games.web.socket import FLOODING, FORBIDDEN, SiteSocket
from games.web.tasks import spawn

from ..limits import LimitReachedError
from ..models import Room
from . import seating
from .access import access_from, access_of
from .chart import Chart, chart_of, page_key
from .locks import RoomClosedError
from .lookup import count_guess, look_up

HEARTBEAT_SECONDS = 4


class RoomConsumer(SiteSocket):
    _room: Room
    _visitor: Visitor
    _following: asyncio.Task[None] | None = None
    _seat_id: int | None = None

    async def admit(self, request: HttpRequest) -> None:
        room = await in_database(partial(look_up, self.scope["url_route"]["kwargs"]["code"]))
        access = await in_database(partial(access_from, request, room)) if room else None
        try:
            await asyncio.to_thread(
                count_guess, request, room, lambda: bool(access and access.belongs)
            )
        except LimitReachedError:
            access = None
        if access is None:
            await self.close(FORBIDDEN)
            return
        self._room, self._visitor = access.room, access.visitor
        self._page_key = request.GET.get("page") or page_key(access)
        if await self.count_for(self._visitor.player_id or client_address(request)):
            self._news = asyncio.Event()
            relay.follow(self._room.topic, self._on_news)
            self._following = spawn(self._follow())

    def dismiss(self, hung_up: bool) -> None:
        if self._following:
            self._following.cancel()
            relay.unfollow(self._room.topic, self._on_news)
            if hung_up and self._seat_id:
                spawn(self._depart(self._seat_id))

    async def on_login_ended(self) -> None:
        if not self.closed:
            await self._send_to(self._room.get_absolute_url())
            await self.close(FORBIDDEN)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.messages.spend():
            await self.close(FLOODING)

    async def _on_news(self, news: relay.News) -> None:
        self._news.set()

    async def _follow(self) -> None:
        shown = None
        while True:
            self._news.clear()
            with suppress(DatabaseUnavailableError):
                chart, changed_for_others = await in_database(self._read)
                if isinstance(chart, str):
                    await self._send_to(chart)
                    return
                if chart != shown:
                    with translation.override(self.language):
                        html = chart.html()
                    await self.send_text(html)
                    shown = chart
                if changed_for_others:
                    await relay.publish(self._room.topic, {})
            to_handover = shown.seconds_to_handover if shown else 0
            with suppress(TimeoutError):
                pause = min(to_handover or HEARTBEAT_SECONDS, HEARTBEAT_SECONDS)
                await asyncio.wait_for(self._news.wait(), pause)

    def _read(self) -> tuple[Chart | str, bool]:
        """The chart or the page to go to; and whether looking changed anything."""
        room = Room.objects.filter(pk=self._room.pk).first()
        if room is None or room.expired:
            return self._room.get_absolute_url(), False
        access = access_of(room, self._visitor)
        seat, host_id = access.seat, room.host_id
        has_left = self._seat_id and seat is None and not room.kept
        if has_left and not access.is_removed:
            with translation.override(self.language):
                return reverse(settings.HOME_ROUTE), False
        is_dealt = room.match_id and not room.kept
        if access.is_removed or is_dealt or page_key(access) != self._page_key:
            # Only those who belong are told a new code.
            return (room if access.belongs else self._room).get_absolute_url(), False
        if seat is None or room.match_id:
            return chart_of(access), False
        self._seat_id = seat.pk
        try:
            seating.mark_present(room, seat)
        except RoomClosedError:
            return room.get_absolute_url(), False
        return chart_of(access), not seat.present or room.host_id != host_id

    async def _send_to(self, page: str) -> None:
        await self.send_text(format_html('<div id="chart" data-go="{}"></div>', page))

    async def _depart(self, seat_id: int) -> None:
        with suppress(DatabaseUnavailableError):
            await in_database(partial(seating.mark_away, seat_id))
            await relay.publish(self._room.topic, {})
