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
from multiprocessing.connection import Connection

from .load.browser import Browser
from .load.pages import watch
from .load.players import Group, a_few_at_a_time, sit_down
from .load.servers import Server, serving
from .load.stage import Staged, new_room_at_play, throwaway_site


def crowd(port: int, room: Staged, count: int, pipe: Connection) -> None:
    """In a process of its own, so that reading their sockets does not hold up the players'."""

    async def keep_watching() -> None:
        tables = await a_few_at_a_time(watch(Browser(port), room.link) for _ in range(count))
        pipe.send("watching")
        await asyncio.to_thread(pipe.recv)
        pipe.send(min(table.latest["version"] for table in tables))

    asyncio.run(keep_watching())


async def measure(server: Server, rooms: list[Staged], moves: int, pace: float) -> list[str]:
    """The tables take turns, so that both meet the same machine."""
    groups = [Group(defaultdict(list), await sit_down(room, [server.port])) for room in rooms]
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
        rooms = [new_room_at_play(4) for _ in range(2)]
        with serving() as server:
            ours, theirs = multiprocessing.Pipe()
            arguments = server.port, rooms[1], options.watchers, theirs
            multiprocessing.Process(target=crowd, args=arguments, daemon=True).start()
            theirs.close()
            ours.recv()
            alone, watched = asyncio.run(measure(server, rooms, options.moves, options.pace))
            ours.send("done")
            print(f"no watchers: {alone}\n{options.watchers} watchers: {watched}")
            print(f"every watcher saw the table reach version {ours.recv()}")


if __name__ == "__main__":
    main()
