"""The table's socket: one seat's requests in, that seat's snapshots out."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from django.http import HttpRequest
from django.utils import translation

from .. import rules
from ..matches import presence, service
from ..matches.changes import Change
from ..matches.refusals import RefusedError, TableReason
from ..matches.table import Table, load_table
from ..models import Seat, StandIn
from ..visitors import Visitor, visitor_of
from ..web.allowance import Allowance
from ..web.database import DatabaseUnavailableError, in_database
from ..web.limits import Throttle
from ..web.socket import FLOODING, NO_SEAT, SiteSocket
from ..web.tasks import spawn
from . import hub, requests
from .snapshot import laying_position, snapshot
from .watchdog import start_watchdog

_phrases = Throttle("phrases", 5, seconds=20)


class TableConsumer(SiteSocket):
    seat: int
    live: hub.LiveTable
    _holder: int | None = None
    """The player who held the seat when this socket was let in."""
    _shown: Table | None = None

    async def admit(self, request: HttpRequest) -> None:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        found = await in_database(partial(_find_seat, visitor_of(request), match_id))
        if found is None:
            await self.close(NO_SEAT)
            return
        seat, table = found
        if not await self.count_for(seat.player_id):
            return
        self.seat, self._holder = seat.number, seat.player_id
        self._warnings = Allowance(100, seconds=60)
        self.live = hub.watch(table, self)
        start_watchdog()
        # A database that can only be read still lets the player see their cards.
        with suppress(DatabaseUnavailableError):
            await self.live.change(partial(presence.arrive, seat=self.seat))
        if self._shown is None:
            await self.show(self.live.table)

    def dismiss(self, hung_up: bool) -> None:
        if self._holder is not None:
            hub.unwatch(self.live, self)
            # A restart is not the player's absence: their deadlines stand.
            if hung_up and self.seat not in self.live.seats_here():
                spawn(self._depart())

    async def show(self, table: Table) -> None:
        holder = table.seats[self.seat].player_id
        if holder is None:
            await self._turn_out("deleted")
        elif holder != self._holder:
            await self.close(NO_SEAT)
        else:
            message, self._shown = snapshot(table, self.seat, self._shown), table
            await self._reply(message)

    async def on_login_ended(self) -> None:
        if not self.closed:
            # Deleting one's data ends the login too, and that is then the thing to say.
            with suppress(DatabaseUnavailableError):
                await self.live.catch_up()
            await self._turn_out("logged_out")

    async def hear(self, seat: int, phrase: str) -> None:
        await self._reply({"type": "said", "seat": seat, "phrase": phrase})

    async def tell_of_outage(self) -> None:
        await self._refuse(TableReason.UNAVAILABLE)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.closed:
            return
        try:
            if not self.messages.spend():
                raise RefusedError(TableReason.TOO_FAST)
            await self._answer(requests.read_request(text_data or ""))
        except (RefusedError, rules.MoveError) as error:
            await self._refuse(error.reason)
        except DatabaseUnavailableError:
            await self._refuse(TableReason.UNAVAILABLE)

    async def _answer(self, request: requests.Request | None) -> None:
        match request:
            case requests.Move(version, move):
                await self._move(version, move)
            case requests.Ready(commitment, seed):
                await self._change(
                    partial(service.ready, seat=self.seat, commitment=commitment, seed=seed)
                )
            case requests.Preview(version, cards):
                await self._preview(version, cards)
            case requests.Say(phrase):
                await self._say(phrase)
            case requests.Ping():
                await self._reply({"type": "pong", "version": self.live.table.match.version})
            case requests.Resign():
                await self._change(partial(service.resign, seat=self.seat))
            case requests.Leave():
                await self._change(partial(presence.stand_in, seat=self.seat, why=StandIn.LEFT))
            case requests.Back():
                await self._change(partial(presence.take_back, seat=self.seat))

    async def _move(self, version: int, move: str) -> None:
        parsed = rules.parse_move(move)
        await self._change(
            partial(
                service.play_move, seat=self.seat, version=version, move=parsed, by_computer=False
            )
        )
        # Play is limited by the game itself, except for laying and undoing in circles.
        if parsed != rules.Undo():
            self.messages.refund()

    async def _preview(self, version: int, cards: list[str]) -> None:
        table, chosen = self.live.table, tuple(map(rules.parse_card, cards))
        position = laying_position(table, self.seat) if version == table.match.version else None
        options = rules.options_for(position, chosen) if position else {}
        await self._reply(
            {"type": "preview", "version": version, "cards": chosen, "options": options}
        )

    async def _say(self, phrase: str) -> None:
        if not await asyncio.to_thread(_phrases.spend, (self.live.id, self.seat)):
            raise RefusedError(TableReason.TOO_FAST)
        await self.live.say(self.seat, phrase)

    async def _change(self, change: Change) -> None:
        def while_seated(table: Table) -> Table:
            return change(table) if table.seats[self.seat].player_id == self._holder else table

        if refusal := (await self.live.change(while_seated)).refusal:
            raise RefusedError(refusal)

    async def _turn_out(self, reason: str) -> None:
        await self._reply({"type": "dismissed", "reason": reason})
        await self.close(NO_SEAT)

    async def _depart(self) -> None:
        def unless_back(table: Table) -> Table:
            live = hub.live_tables.get(self.live.id)
            is_back = live is not None and self.seat in live.seats_here()
            return table if is_back else presence.depart(table, self.seat)

        # If this fails the seat lapses instead, a little later.
        with suppress(DatabaseUnavailableError):
            await self.live.change(unless_back)

    async def _refuse(self, reason: TableReason | rules.Reason) -> None:
        if not self.messages.available() and not self._warnings.spend():
            await self.close(FLOODING)
            return
        with translation.override(self.language):
            message = translation.gettext(reason.value)
        await self._reply({"type": "refused", "reason": reason.name.lower(), "message": message})
        if reason is TableReason.STALE:
            await self.show(self.live.table)

    async def _reply(self, message: dict[str, Any]) -> None:
        await self.send_text(msgspec.json.encode(message).decode())


def _find_seat(visitor: Visitor, match_id: str) -> tuple[Seat, Table] | None:
    seat = visitor.seat_in(match_id)
    live = hub.live_tables.get(match_id)
    return (seat, load_table(match_id, known=live.table if live else None)) if seat else None
