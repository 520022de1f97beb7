"""A watcher's socket. A subclass's `admit` decides who may watch."""

from functools import partial

from ..matches.table import Table
from ..web.database import on_arrival
from ..web.socket import TOO_MANY_SOCKETS
from . import hub
from .snapshot import snapshot
from .table_socket import TableSocket
from .watchdog import start_watchdog

MOST_WATCHERS = 200
"""Of one table, in one process."""


class WatcherSocket(TableSocket):
    shown: Table
    _is_watching = False

    async def watch(self, match_id: str) -> bool:
        """Whether there was room."""
        table = await on_arrival(partial(hub.newest_table, match_id))
        self.live = hub.open_table(table)
        if len(self.live.audience.watchers) >= MOST_WATCHERS:
            await self.close(TOO_MANY_SOCKETS)
            return False
        self.shown = max(table, self.live.table, key=lambda each: each.match.revision)
        self.live.audience.watchers.append(self)
        self._is_watching = True
        start_watchdog()
        await self.send_json(snapshot(self.shown, None, None))
        return True

    def dismiss(self, hung_up: bool) -> None:
        if self._is_watching:
            self.live.audience.watchers.remove(self)
            hub.close_if_empty(self.live)
