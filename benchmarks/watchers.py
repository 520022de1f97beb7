"""How long a move takes to reach its players, at a table with no watchers and at one with many.

python -m benchmarks.watchers
"""

import argparse
import asyncio
import gc
import multiprocessing
import random
import statistics
from collections import defaultdict
from http.cookies import SimpleCookie
from multiprocessing.connection import Connection
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

from websockets.asyncio.client import connect

from .load.players import Group
from .load.servers import Server, serving
from .load.stage import new_match, throwaway_site


class Played(NamedTuple):
    match_id: str
    sessions: list[str]
    room_id: int
    link: str


def new_room() -> Played:
    from games.models import Match
    from lobby.rooms import matches, seating

    match_id, sessions = new_match([""] * 4)
    match = Match.objects.get(pk=match_id)
    host = match.seats.get(number=0).player
    assert host
    room = seating.open_room(host, match.settings)
    matches.begin_match(room, match)
    room.save()
    return Played(match_id, sessions, room.pk, room.get_absolute_url())


async def listen(url: str, cookie: str, heard: list[int]) -> None:
    async with connect(url, additional_headers={"Cookie": cookie}, proxy=None) as socket:
        heard.append(0)
        mine = len(heard) - 1
        async for _ in socket:
            heard[mine] += 1


def crowd(host: str, played: Played, count: int, pipe: Connection) -> None:
    """In a process of its own, so that reading their sockets does not hold up the players'."""

    def open_link() -> str:
        with build_opener(ProxyHandler({})).open(f"http://{host}{played.link}") as page:
            cookies = SimpleCookie("; ".join(page.headers.get_all("Set-Cookie")))
        return f"rooms={cookies['rooms'].value}"

    async def watch(passes: list[str]) -> None:
        tables: list[int] = []
        talks: list[int] = []
        paths = {f"table/{played.match_id}/watch": tables, f"talk/{played.room_id}": talks}
        tasks = [
            asyncio.create_task(listen(f"ws://{host}/ws/{path}/", cookie, heard))
            for cookie in passes
            for path, heard in paths.items()
        ]
        async with asyncio.timeout(120):
            while sum(map(bool, tables + talks)) < len(tasks):
                await asyncio.sleep(0.1)
        pipe.send("watching")
        await asyncio.to_thread(pipe.recv)
        pipe.send(min(tables))

    asyncio.run(watch([open_link() for _ in range(count)]))


async def measure(server: Server, rooms: list[Played], moves: int, pace: float) -> list[str]:
    """The tables take turns, so that both meet the same machine."""
    groups, talks = [Group(defaultdict(list)) for _ in rooms], []
    for group, played in zip(groups, rooms, strict=True):
        for session in played.sessions:
            base = f"ws://127.0.0.1:{server.port}/ws"
            await group.join(f"{base}/table/{played.match_id}/", session)
            talk = listen(f"{base}/talk/{played.room_id}/", f"sessionid={session}", [])
            talks.append(asyncio.create_task(talk))
    gc.freeze()
    cpu = [0.0] * len(groups)
    for _ in range(moves // 4):
        for number, group in enumerate(groups):
            before = server.cpu_seconds()
            # A run of moves, since one may arrive while the last is still going out to watchers.
            for _ in range(4):
                await group.step()
                await asyncio.sleep(random.uniform(0.5, 1.5) * pace)
            await asyncio.sleep(0.1)
            cpu[number] += server.cpu_seconds() - before
    return [_figures(group.timings["move"], used) for group, used in zip(groups, cpu, strict=True)]


def _figures(seconds: list[float], cpu: float) -> str:
    centiles = [1000 * each for each in statistics.quantiles(seconds, n=100)]
    return (
        f"median {centiles[49]:.1f} ms, p95 {centiles[94]:.1f} ms, "
        f"{1000 * cpu / len(seconds):.1f} ms of CPU a move, in {len(seconds)} moves"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--watchers", type=int, default=50)
    parser.add_argument("--moves", type=int, default=200, help="at each table")
    parser.add_argument("--pace", type=float, default=0.25, help="seconds between moves")
    options = parser.parse_args()
    with throwaway_site():
        rooms = [new_room(), new_room()]
        with serving() as server:
            ours, theirs = multiprocessing.Pipe()
            arguments = f"127.0.0.1:{server.port}", rooms[1], options.watchers, theirs
            multiprocessing.Process(target=crowd, args=arguments, daemon=True).start()
            theirs.close()
            ours.recv()
            alone, watched = asyncio.run(measure(server, rooms, options.moves, options.pace))
            ours.send("done")
            print(f"no watchers: {alone}\n{options.watchers} watchers: {watched}")
            print(f"every watcher was sent at least {ours.recv()} snapshots")


if __name__ == "__main__":
    main()
