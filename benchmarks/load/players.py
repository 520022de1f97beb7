"""Simulated people. They think as little as they can, to leave the processor to the server."""

import asyncio
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, TypeVar

from games import rules

from .browser import Browser, Socket
from .pages import TableSocket, open_table_sockets
from .stage import Staged

T = TypeVar("T")
Timings = defaultdict[str, list[float]]
WATCHING_SECONDS = 0.65
"""How long the table takes to show a computer's move, at the usual speed."""


def simple_move(view: Any, options: Any) -> str:
    hand = view["hand"]
    if view["phase"] == "draw":
        return "take" if len(view["pile"]) > 3 and len(hand) < 15 else "draw"
    for card, option in options.items():
        if "add" in option and not rules.is_wild(card):
            return f"add {option['add'][0]} {card}"
    for suit in rules.SUITS if len(hand) > 4 else ():
        for low in range(len(rules.PLACES) - 2):
            run = [rank + suit for rank in rules.PLACES[low : low + 3]]
            if all(card in hand for card in run):
                return " ".join(("lay", *run))
    return f"discard {random.choice(hand)}"


class Group:
    """The people at one table."""

    def __init__(self, timings: Timings, sockets: Sequence[TableSocket]) -> None:
        self.timings, self.sockets = timings, sockets
        self._news = asyncio.Event()
        for socket in sockets:
            socket.on_message = self._hear

    @property
    def version(self) -> int:
        """It counts the computers' moves too."""
        return int(self.sockets[0].latest["version"])

    async def step(self) -> None:
        """Make one move, and time it until the last socket has seen it."""
        await self._until(self._people_to_act)
        await self._shown(self.version)
        version, first = self.version, self.sockets[0].latest
        if first["match"]["over"]:
            return
        if first["match"]["waiting"]:
            for socket in self.sockets:
                socket.ready()
            await self._shown(version + 1)
        else:
            await self._move(self.sockets[first["view"]["turn"]], version)
        if not self._people_to_act():
            started = time.perf_counter()
            await self._until(self._people_to_act)
            self.timings["computers"].append(time.perf_counter() - started)

    async def _move(self, mover: TableSocket, version: int) -> None:
        move = simple_move(mover.latest["view"], mover.latest.get("options", {}))
        verb, *cards = move.split()
        # The page asks what can be done with each choice of several cards.
        for chosen in range(2, len(cards) + 1) if verb == "lay" else ():
            mover.send(type="preview", version=version, cards=cards[:chosen])
        started = time.perf_counter()
        mover.send(type="move", version=version, move=move)
        await self._shown(version + 1)
        self.timings["move"].append(time.perf_counter() - started)

    def _people_to_act(self) -> bool:
        view = self.sockets[0].latest["view"]
        return bool(view and (view["phase"] == "over" or view["turn"] < len(self.sockets)))

    async def _shown(self, version: int) -> None:
        await self._until(lambda: all(each.latest["version"] >= version for each in self.sockets))

    async def _until(self, condition: Callable[[], bool]) -> None:
        async with asyncio.timeout(30):
            while not condition():
                self._news.clear()
                await self._news.wait()

    def _hear(self, message: Any) -> None:
        if message["type"] == "refused":
            self.timings["refused"].append(0)
        self._news.set()


class EchoGroup(Group):
    """The yardstick: a socket for each seat, and one echo a move."""

    echoes = 0

    def __init__(self, timings: Timings, port: int, seats: int) -> None:
        super().__init__(timings, [])
        self.lines = [_EchoSocket(Browser(port), "/") for _ in range(seats)]
        self.lines[0].on_message = self._hear

    @property
    def version(self) -> int:
        return self.echoes

    async def step(self) -> None:
        self._news.clear()
        started = time.perf_counter()
        self.lines[0].send(type="move", version=1, move="discard KS")
        await self._news.wait()
        self.echoes += 1
        self.timings["move"].append(time.perf_counter() - started)


class _EchoSocket(Socket):
    def receive(self, message: Any) -> None:
        self.silence = 3600
        super().receive(message)


async def sit_down(match: Staged, ports: Sequence[int], routed: bool = False) -> list[TableSocket]:
    """They take the ports in turn. The page names the same sockets to all, so one fetches it."""
    browsers = [Browser(ports[n % len(ports)], key) for n, key in enumerate(match.sessions)]
    for browser in browsers if routed else ():
        browser.table_port = ports[0]
    page = await browsers[0].visit(f"/table/{match.id}/")
    return await asyncio.gather(*(open_table_sockets(browser, page) for browser in browsers))


async def a_few_at_a_time(arrivals: Iterable[Awaitable[T]], few: int = 4) -> list[T]:
    door = asyncio.Semaphore(few)

    async def let_in(arrival: Awaitable[T]) -> T:
        async with door:
            return await arrival

    return await asyncio.gather(*map(let_in, arrivals))


async def keep_moving(group: Group, pace: float, until: float) -> None:
    """People are not metronomes: each pause is drawn around the pace."""
    due = time.monotonic() + random.uniform(0, pace)
    while max(due, time.monotonic()) < until:
        await asyncio.sleep(due - time.monotonic())
        before = group.version
        await group.step()
        computers_moves = max(0, group.version - before - 1)
        due += random.uniform(0.5, 1.5) * pace + computers_moves * WATCHING_SECONDS
    await asyncio.sleep(until - time.monotonic())


def spread(seconds: list[float]) -> str:
    centiles = statistics.quantiles(seconds, n=100)
    p50, p99, worst = (1000 * each for each in (centiles[49], centiles[98], max(seconds)))
    return f"median {p50:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms"
