"""A room's socket. It only sends: the seating chart, as HTML for htmx to swap in."""

import asyncio
from contextlib import suppress
from functools import partial

from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html

from games.visitors import Visitor, visitor_of
from games.web import relay
from games.web.database import DatabaseUnavailableError, in_database
from games.web.socket import FLOODING, NO_SEAT, SiteSocket
from games.web.tasks import spawn

from ..limits import LimitReachedError, client_address
from ..models import Room
from . import seating
from .chart import Chart, chart_of, settings_key
from .lookup import count_guess, look_up

HEARTBEAT_SECONDS = 4


def topic_of(code: str) -> str:
    return f"room.{code}"


class RoomConsumer(SiteSocket):
    _room: Room
    _visitor: Visitor
    _following: asyncio.Task[None] | None = None
    _seat_id: int | None = None

    async def admit(self, request: HttpRequest) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        room, is_seated = await in_database(partial(look_up, request, code))
        try:
            await asyncio.to_thread(count_guess, request, room, is_seated)
        except LimitReachedError:
            room = None
        if room is None:
            await self.close(NO_SEAT)
            return
        self._room, self._visitor = room, visitor_of(request)
        self._settings_shown = request.GET.get("settings") or settings_key(room)
        if await self.count_for(self._visitor.player_id or client_address(request)):
            self._news = asyncio.Event()
            relay.follow(topic_of(room.code), self._on_news)
            self._following = spawn(self._follow())

    def dismiss(self, hung_up: bool) -> None:
        if self._following:
            self._following.cancel()
            relay.unfollow(topic_of(self._room.code), self._on_news)
            if hung_up and self._seat_id:
                spawn(self._depart(self._seat_id))

    async def on_login_ended(self) -> None:
        if not self.closed:
            await self._send_to(self._room.get_absolute_url())
            await self.close(NO_SEAT)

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
                if chart is None:
                    await self._send_to(await in_database(self._next_page))
                    return
                if chart != shown:
                    with translation.override(self.language):
                        html = chart.html()
                    await self.send_text(html)
                    shown = chart
                if changed_for_others:
                    await relay.publish(topic_of(self._room.code), {})
            to_handover = shown.seconds_to_handover if shown else 0
            with suppress(TimeoutError):
                pause = min(to_handover or HEARTBEAT_SECONDS, HEARTBEAT_SECONDS)
                await asyncio.wait_for(self._news.wait(), pause)

    def _read(self) -> tuple[Chart | None, bool]:
        """The chart, or None if this page is out of date; and whether looking changed anything."""
        room = Room.objects.filter(pk=self._room.pk).first()
        if room is None or room.match_id or room.expired:
            return None, False
        if settings_key(room) != self._settings_shown:
            return None, False
        seat = seating.seat_of(room, self._visitor)
        if seat is None:
            is_out = self._seat_id or seating.was_removed(room, self._visitor)
            return None if is_out else chart_of(room, None), False
        self._seat_id, host_id = seat.pk, room.host_id
        try:
            seating.mark_present(room, seat)
        except seating.RoomClosedError:
            return None, False
        return chart_of(room, seat), not seat.present or room.host_id != host_id

    def _next_page(self) -> str:
        """Whoever left is on their way home. For all others the room's page knows what to say."""
        is_seated = self._room.seats.filter(pk=self._seat_id or 0).exists()
        if self._seat_id and not is_seated and not seating.was_removed(self._room, self._visitor):
            with translation.override(self.language):
                return reverse("content:home")
        return self._room.get_absolute_url()

    async def _send_to(self, page: str) -> None:
        await self.send_text(format_html('<div id="chart" data-go="{}"></div>', page))

    async def _depart(self, seat_id: int) -> None:
        with suppress(DatabaseUnavailableError):
            await in_database(partial(seating.mark_away, seat_id))
            await relay.publish(topic_of(self._room.code), {})
