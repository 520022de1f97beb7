"""The round that keeps live tables going whatever has been lost: news, a process, the database.

It runs only while this process has a table with someone at it.
"""

import asyncio
import itertools
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from ..matches import presence
from ..matches.deadlines import enforce_deadline, restart_wait
from ..models import Match, Seat
from ..web.database import DatabaseUnavailableError, key_list, on_schedule, seconds_since_failure
from ..web.tasks import spawn
from .hub import LiveTable, live_tables

logger = logging.getLogger(__name__)

TICK_SECONDS = 1
TICKS_PER_CHECK = 4
STALLED = timedelta(seconds=2)
SECONDS_AFTER_OUTAGE = 20
CLOCK_JUMP_SECONDS = 2

_watchdog: asyncio.Task[None] | None = None


def start_watchdog() -> None:
    global _watchdog
    if _watchdog is None or _watchdog.done():
        _watchdog = spawn(_do_rounds())


async def _do_rounds() -> None:
    offset = _clock_offset()
    for tick in itertools.cycle(range(TICKS_PER_CHECK)):
        await asyncio.sleep(TICK_SECONDS)
        if not live_tables:
            return
        offset, earlier = _clock_offset(), offset
        if abs(offset - earlier) > CLOCK_JUMP_SECONDS:
            for live in list(live_tables.values()):
                with _carrying_on():
                    await live.change(restart_wait)
        if tick == 0:
            with _carrying_on():
                await _check(list(live_tables.values()))
        # Nobody loses a turn for time in which the server could not take their move.
        if seconds_since_failure() > SECONDS_AFTER_OUTAGE:
            now, tables = timezone.now(), live_tables.values()
            overdue = [live for live in tables if live.deadline and live.deadline.at <= now]
            if abs(_clock_offset() - offset) > CLOCK_JUMP_SECONDS:
                continue  # the next tick restarts the waits
            for live in overdue:
                with _carrying_on():
                    await live.change(enforce_deadline)


def _clock_offset() -> float:
    """It changes only when the system clock jumps."""
    return timezone.now().timestamp() - time.monotonic()


@contextmanager
def _carrying_on() -> Iterator[None]:
    """One table's trouble must not stop the round."""
    try:
        yield
    except DatabaseUnavailableError:
        pass
    except Exception:
        logger.exception("The round of the tables failed")


async def _check(tables: list[LiveTable]) -> None:
    seat_ids = [live.table.seats[seat].pk for live in tables for seat in live.seats_here()]
    revisions, lapsed = await on_schedule(
        partial(_renew_and_read, [live.id for live in tables], seat_ids)
    )
    for live in tables:
        with _carrying_on():
            await _mend(live, revisions.get(live.id, 0), live.id in lapsed)


async def _mend(live: LiveTable, revision: int, has_lapsed_seat: bool) -> None:
    if revision > live.table.match.revision:
        await live.catch_up()
    if has_lapsed_seat:
        await live.change(presence.mark_lapsed_seats_away)
    for seat in live.seats_here():
        # Another process calls a seat away when its own last socket for it closes.
        if not live.table.seats[seat].present:
            await live.change(partial(presence.mark_present, seat=seat))
    if abs(timezone.now() - live.table.match.played_at) > STALLED:
        live.call_computer()


def _renew_and_read(match_ids: list[str], seat_ids: list[int]) -> tuple[dict[str, int], set[str]]:
    """Vouch for our seats. Give each match's revision, and the matches with a lapsed seat."""
    with transaction.atomic():
        # Waiting for a seat that a change holds could deadlock; the next round will renew it.
        free = Seat.objects.filter(pk__in=key_list(seat_ids)).select_for_update(skip_locked=True)
        Seat.objects.filter(pk__in=free.values("pk")).update(seen_at=timezone.now())
    revisions = Match.objects.filter(pk__in=key_list(match_ids)).values_list("pk", "revision")
    lapsed = Seat.objects.lapsed().filter(match_id__in=key_list(match_ids)).order_by()
    return dict(revisions), set(lapsed.values_list("match_id", flat=True))
