"""Simulated people. They think as little as they can, to leave the processor to the server."""

import asyncio
import json
import random
import secrets
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from games import rules

Timings = defaultdict[str, list[float]]
HEARTBEAT_SECONDS = 15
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
    """The sockets of one table."""

    def __init__(self, timings: Timings) -> None:
        self.timings = timings
        self.sockets: list[ClientConnection] = []
        self.latest: list[Any] = []
        self._news = asyncio.Event()
        self._heard_at = time.monotonic()
        self._dials: list[Callable[[], connect]] = []
        self._readers: list[asyncio.Task[None]] = []

    @property
    def version(self) -> int:
        """It counts the computers' moves too."""
        return int(self.latest[0]["version"])

    async def join(self, url: str, session: str) -> None:
        cookie = {"Cookie": f"sessionid={session}"}
        dial = partial(connect, url, additional_headers=cookie, ping_interval=None, proxy=None)
        self._dials.append(dial)
        self.sockets.append(await dial())
        self.latest.append(None)
        self._readers.append(asyncio.create_task(self._read(len(self.sockets) - 1)))

    async def rejoin(self, index: int, abruptly: bool) -> None:
        self._readers[index].cancel()
        if abruptly:
            self.sockets[index].transport.abort()
        else:
            await self.sockets[index].close()
        self.sockets[index] = await self._dials[index]()
        self._readers[index] = asyncio.create_task(self._read(index))

    async def step(self) -> None:
        """Make one move, and time it until the last socket has seen it."""
        await self._until(lambda: all(self.latest))
        first = self.latest[0]
        version, match = first["version"], first["match"]
        if match["winner"] is not None:
            return
        if match["waiting"]:
            ready = {
                "type": "ready",
                "commitment": match["commitment"],
                "seed": secrets.token_hex(),
            }
            for socket in self.sockets:
                await socket.send(json.dumps(ready))
            await self._shown(version + 1)
        else:
            mover = first["view"]["turn"]
            move = simple_move(self.latest[mover]["view"], self.latest[mover].get("options", {}))
            await self._timed(mover, {"type": "move", "version": version, "move": move})
        if not self._people_to_act():
            started = time.perf_counter()
            await self._until(self._people_to_act)
            self.timings["computers"].append(time.perf_counter() - started)

    async def beat(self, index: int) -> None:
        """Ping after a silence, as a browser does."""
        await asyncio.sleep(random.uniform(0, HEARTBEAT_SECONDS))
        while True:
            if time.monotonic() - self._heard_at >= HEARTBEAT_SECONDS:
                await self.sockets[index].send('{"type":"ping"}')
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _timed(self, sender: int, message: Any) -> None:
        started = time.perf_counter()
        await self.sockets[sender].send(json.dumps(message))
        await self._shown(message["version"] + 1)
        self.timings["move"].append(time.perf_counter() - started)

    def _people_to_act(self) -> bool:
        view = self.latest[0]["view"]
        return bool(view["phase"] == "over" or view["turn"] < len(self.sockets))

    async def _shown(self, version: int) -> None:
        await self._until(lambda: all(each["version"] >= version for each in self.latest))

    async def _until(self, condition: Callable[[], bool]) -> None:
        async with asyncio.timeout(30):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def _read(self, index: int) -> None:
        async for text in self.sockets[index]:
            message = msgspec.json.decode(text)
            if message["type"] == "refused":
                self.timings["refused"].append(0)
            elif message["type"] != "pong":
                self.latest[index], self._heard_at = message, time.monotonic()
                self._news.set()


class EchoGroup(Group):
    echoes = 0

    @property
    def version(self) -> int:
        return self.echoes

    async def beat(self, index: int) -> None:
        """The yardstick is one echo a move, with nothing added."""

    async def step(self) -> None:
        message = json.dumps({"type": "move", "version": 1, "move": "discard KS"})
        self.latest[0] = None
        started = time.perf_counter()
        await self.sockets[0].send(message)
        await self._until(lambda: self.latest[0])
        self.echoes += 1
        self.timings["move"].append(time.perf_counter() - started)


async def keep_moving(group: Group, pace: float, until: float) -> None:
    """People are not metronomes: each pause is drawn around the pace."""
    beats = [asyncio.create_task(group.beat(index)) for index in range(len(group.sockets))]
    due = time.monotonic() + random.uniform(0, pace)
    while max(due, time.monotonic()) < until:
        await asyncio.sleep(due - time.monotonic())
        before = group.version
        await group.step()
        computers_moves = max(0, group.version - before - 1)
        due += random.uniform(0.5, 1.5) * pace + computers_moves * WATCHING_SECONDS
    await asyncio.sleep(until - time.monotonic())
    for beat in beats:
        beat.cancel()


def spread(seconds: list[float]) -> str:
    centiles = statistics.quantiles(seconds, n=100)
    p50, p99, worst = (1000 * each for each in (centiles[49], centiles[98], max(seconds)))
    return f"median {p50:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms"
