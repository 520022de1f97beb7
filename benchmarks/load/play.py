"""Tables at play, and then a bare echo consumer at the same load."""

import asyncio
import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import Sequence

from .players import EchoGroup, Group, Timings, a_few_at_a_time, keep_moving, sit_down, spread
from .servers import Server, serving
from .stage import Staged, new_match, new_room_at_play

SEATS = {"people": ["", "", "", ""], "hard-1v1": ["", "hard"], "hard-2v2": ["", *["hard"] * 3]}
WARM_UP_SECONDS, ECHO_SECONDS = 30, 20
"""The first is not measured: at first all tables are at the same point of a turn."""


def stage(options: Namespace) -> list[Staged]:
    if options.against == "people":
        return [new_room_at_play(4) for _ in range(options.count)]
    return [new_match(SEATS[options.against]) for _ in range(options.count)]


async def measure(servers: list[Server], matches: list[Staged], options: Namespace) -> None:
    timings: Timings = defaultdict(list)

    async def at_the_table(number: int, match: Staged) -> Group:
        ports = [servers[(number + each) % len(servers)].port for each in range(len(servers))]
        return Group(timings, await sit_down(match, ports, options.routed))

    async def at_the_echo(match: Staged) -> Group:
        group = EchoGroup(timings, echo.port, len(match.sessions))
        for line in group.lines:
            await line.opened.wait()
        return group

    print(f"{len(matches)} tables against {options.against}")
    groups = await a_few_at_a_time(at_the_table(*each) for each in enumerate(matches))
    cost = await _play(servers, groups, timings, options.pace, options.seconds)
    for server in servers:
        server.process.kill()
    for socket in (socket for group in groups for socket in group.sockets):
        socket.browser.close_page()
    await asyncio.sleep(0)
    with serving(echo=True) as echo:
        print("A bare echo consumer")
        groups = await a_few_at_a_time(map(at_the_echo, matches))
        seconds = min(options.seconds, ECHO_SECONDS)
        yardstick = await _play([echo], groups, timings, options.pace, seconds)
    print(f"CPU a move is {cost / yardstick:.1f} times the echo's")


async def _play(
    servers: list[Server], groups: Sequence[Group], timings: Timings, pace: float, seconds: float
) -> float:
    """Print the figures of one run, and give its CPU seconds a move."""

    def used() -> tuple[float, int]:
        return sum(each.cpu_seconds() for each in servers), sum(each.version for each in groups)

    warm_up = min(seconds / 2, WARM_UP_SECONDS)
    since = time.monotonic() + warm_up
    playing = asyncio.gather(*(keep_moving(group, pace, since + seconds) for group in groups))
    await asyncio.sleep(warm_up)
    timings.clear()
    before = used()
    await asyncio.sleep(seconds)
    cpu, moves = (now - then for now, then in zip(used(), before, strict=True))
    await playing

    print(f"  {moves / seconds:.0f} moves a second, {len(timings['refused'])} refused")
    print(f"  {1000 * cpu / moves:.2f} ms of CPU a move, {cpu / seconds:.0%} of a core")
    print(f"  a move to its last update: {spread(timings['move'])}")
    if timings["computers"]:
        print(f"  the computers' turns, until the person's: {spread(timings['computers'])}")
    if pause := max(server.longest_pause(since) for server in servers):
        print(f"  the longest pause for garbage collection: {1000 * pause:.0f} ms")
    print(f"  {sum(server.memory() for server in servers) / 1e6:.0f} MB", flush=True)
    return cpu / moves
