"""The tables that have a socket in this process, each with its newest known state."""

from contextlib import suppress
from typing import Protocol

from asgiref.sync import async_to_sync
from django.dispatch import Signal

from ..matches.changes import Change, Outcome, commit
from ..matches.table import Table, load_table
from ..web import relay
from ..web.database import DatabaseUnavailableError, in_database

computer_is_to_move = Signal()
"""Sent on the event loop, after the commit, with `live`: a LiveTable."""


class Watcher(Protocol):
    seat: int

    async def show(self, table: Table) -> None: ...

    async def hear(self, seat: int, phrase: str) -> None: ...

    async def tell_of_outage(self) -> None: ...


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.id = table.match.pk
        self.watchers: list[Watcher] = []

    def seats_here(self) -> set[int]:
        return {watcher.seat for watcher in self.watchers}

    async def change(self, change: Change) -> Outcome:
        """Commit the change, and only then show it."""
        outcome = await in_database(lambda: commit(self.table, change))
        if await self._adopt(outcome.table):
            await relay.publish(_topic(self.id), {"revision": outcome.table.match.revision})
            self.call_computer()
        return outcome

    async def catch_up(self) -> None:
        await self._adopt(await in_database(lambda: load_table(self.id, known=self.table)))

    async def say(self, seat: int, phrase: str) -> None:
        await relay.publish(_topic(self.id), {"seat": seat, "phrase": phrase})

    async def tell_of_outage(self) -> None:
        await relay.publish(_topic(self.id), {"outage": True})

    def call_computer(self) -> None:
        if self.table.computer_to_move:
            computer_is_to_move.send(LiveTable, live=self)

    async def on_news(self, news: relay.News) -> None:
        if "phrase" in news:
            for watcher in tuple(self.watchers):
                await watcher.hear(news["seat"], news["phrase"])
        elif "outage" in news:
            for watcher in tuple(self.watchers):
                await watcher.tell_of_outage()
        elif news["revision"] > self.table.match.revision:
            with suppress(DatabaseUnavailableError):
                await self.catch_up()

    async def _adopt(self, table: Table) -> bool:
        if table.match.revision <= self.table.match.revision:
            return False
        self.table = table
        for watcher in tuple(self.watchers):
            await watcher.show(self.table)
        return True


live_tables: dict[str, LiveTable] = {}


def watch(table: Table, watcher: Watcher) -> LiveTable:
    live = live_tables.get(table.match.pk)
    if live is None:
        live = live_tables[table.match.pk] = LiveTable(table)
        relay.follow(_topic(live.id), live.on_news)
    elif table.match.revision > live.table.match.revision:
        # The others are shown it with the arrival that follows.
        live.table = table
    live.watchers.append(watcher)
    return live


def unwatch(live: LiveTable, watcher: Watcher) -> None:
    live.watchers.remove(watcher)
    if not live.watchers:
        del live_tables[live.id]
        relay.unfollow(_topic(live.id), live.on_news)


def change_from_view(match_id: str, change: Change) -> Table:
    """Commit a change from a page's thread, and tell the table's sockets."""
    table = commit(load_table(match_id), change).table
    async_to_sync(relay.publish)(_topic(match_id), {"revision": table.match.revision})
    return table


def _topic(match_id: str) -> str:
    return f"table.{match_id}"
