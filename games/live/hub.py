"""The tables that have a socket in this process, each with its newest known state."""

from contextlib import suppress
from typing import Protocol

from django.dispatch import Signal

from ..matches.changes import Change, Outcome, commit
from ..matches.deadlines import next_deadline
from ..matches.table import Table, load_table
from ..web import relay
from ..web.database import DatabaseUnavailableError, in_database
from .audience import Audience
from .snapshot import Snapshots

computer_is_to_move = Signal()
"""Sent on the event loop, after the commit, with `live`: a LiveTable."""
turn_unseen = Signal()
"""Sent on the event loop, with the `match` and a `seat` whose turn has begun while its person is
away or their page is hidden, and others are waiting."""


class SeatSocket(Protocol):
    seat: int
    is_hidden: bool

    async def show(self, snapshots: Snapshots) -> None: ...

    async def hear(self, seat: int, phrase: str) -> None: ...

    async def tell_of_outage(self) -> None: ...


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table, self.deadline = table, next_deadline(table)
        self.id = table.match.pk
        self.sockets: list[SeatSocket] = []
        self.audience = Audience()

    def seats_here(self) -> set[int]:
        return {socket.seat for socket in self.sockets}

    async def change(self, change: Change) -> Outcome:
        """Commit the change, and only then show it."""
        outcome = await in_database(lambda: commit(self.table, change))
        if await self.adopt(outcome.table, is_ours=True):
            await relay.publish(_topic(self.id), {"revision": outcome.table.match.revision})
            self.call_computer()
        return outcome

    async def catch_up(self) -> None:
        await self.adopt(await in_database(lambda: load_table(self.id, known=self.table)))

    async def say(self, seat: int, phrase: str) -> None:
        await relay.publish(_topic(self.id), {"seat": seat, "phrase": phrase})

    async def tell_of_outage(self) -> None:
        await relay.publish(_topic(self.id), {"outage": True})

    def call_computer(self) -> None:
        if self.table.computer_to_move:
            computer_is_to_move.send(LiveTable, live=self)

    async def on_news(self, news: relay.News) -> None:
        if "phrase" in news:
            for socket in tuple(self.sockets):
                await socket.hear(news["seat"], news["phrase"])
            self.audience.hear(news["seat"], news["phrase"])
        elif "outage" in news:
            for socket in tuple(self.sockets):
                await socket.tell_of_outage()
        elif news["revision"] > self.table.match.revision:
            with suppress(DatabaseUnavailableError):
                await self.catch_up()

    async def adopt(self, table: Table, is_ours: bool = False) -> bool:
        """Show the table to everyone here, if it is newer. Ours was committed by this process."""
        if table.match.revision <= self.table.match.revision:
            return False
        snapshots, seat = Snapshots(table), table.person_to_move
        if seat and seat != self.table.person_to_move and len(table.people) > 1:
            hidden = [socket.is_hidden for socket in self.sockets if socket.seat == seat.number]
            if all(hidden) if hidden else is_ours and not seat.present:
                turn_unseen.send(LiveTable, match=table.match, seat=seat)
        self.table, self.deadline = table, snapshots.deadline
        for socket in tuple(self.sockets):
            await socket.show(snapshots)
        self.audience.show(table)
        return True


live_tables: dict[str, LiveTable] = {}


def open_table(table: Table) -> LiveTable:
    """The process's copy. Whoever adds a socket to it calls `close_if_empty` on taking it out."""
    live = live_tables.get(table.match.pk)
    if live is None:
        live = live_tables[table.match.pk] = LiveTable(table)
        relay.follow(_topic(live.id), live.on_news)
    return live


def close_if_empty(live: LiveTable) -> None:
    if not live.sockets and not live.audience.watchers:
        del live_tables[live.id]
        relay.unfollow(_topic(live.id), live.on_news)


def newest_table(match_id: str) -> Table:
    live = live_tables.get(match_id)
    return load_table(match_id, known=live.table if live else None)


def change_from_view(match_id: str, change: Change) -> Table:
    """Commit a change from any thread but the event loop's, and tell the table's sockets."""
    table = commit(newest_table(match_id), change).table
    tell_of_change(match_id, table.match.revision)
    return table


def tell_of_change(match_id: str, revision: int) -> None:
    """From any thread, once it has been committed."""
    relay.publish_soon(_topic(match_id), {"revision": revision})


def change_with_rematches(match_id: str, change: Change) -> None:
    next_id: str | None = match_id
    while next_id:
        next_id = change_from_view(next_id, change).match.rematch_id


def _topic(match_id: str) -> str:
    return f"table.{match_id}"
