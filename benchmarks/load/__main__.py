import argparse
import asyncio
import gc
import resource
import time
from collections import defaultdict
from contextlib import ExitStack

from django.db import transaction

from .players import EchoGroup, Group, Timings, keep_moving, spread
from .servers import Server, serving
from .stage import new_match, throwaway_site

SEATS = {"people": ["", "", "", ""], "hard-1v1": ["", "hard"], "hard-2v2": ["", *["hard"] * 3]}
WARM_UP_SECONDS = 30
"""Not measured: at first all tables are at the same point of a turn."""
Matches = list[tuple[str, list[str]]]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.load",
        description="Play matches over loopback sockets, beside a bare echo consumer. With "
        "DATABASE_URL set it fills that database, so give it a throwaway one.",
    )
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--against", choices=SEATS, default="people")
    parser.add_argument("--pace", type=float, default=3, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--processes", type=int, default=1, help="more than 1 needs REDIS_URL")
    parser.add_argument("--routed", action="store_true", help="a table's sockets share a process")
    parser.add_argument("--pin", action="store_true", help="keep each process on one core")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))

    with throwaway_site():
        with transaction.atomic():
            matches = [new_match(SEATS[options.against]) for _ in range(options.tables)]
        gc.disable()  # or this process's own pauses would count as the server's
        with serving(echo=True) as echo:
            print("A bare echo consumer")
            yardstick = asyncio.run(measure(EchoGroup, [echo], matches, options, 15))
        with ExitStack() as stack:
            cores = [number if options.pin else None for number in range(options.processes)]
            servers = [stack.enter_context(serving(core=core)) for core in cores]
            print(f"{options.tables} tables against {options.against}")
            cost = asyncio.run(measure(Group, servers, matches, options, options.seconds))
        print(f"  CPU per move is {cost / yardstick:.1f} times the echo's")


async def measure(
    kind: type[Group],
    servers: list[Server],
    matches: Matches,
    options: argparse.Namespace,
    seconds: float,
) -> float:
    """Print the figures of one run, and give its CPU seconds per move."""

    def memory() -> int:
        return sum(server.memory() for server in servers)

    async def seat(number: int, match_id: str, sessions: list[str]) -> Group:
        group = kind(timings)
        for index, session in enumerate(sessions):
            port = servers[(number + (0 if options.routed else index)) % len(servers)].port
            await group.join(f"ws://127.0.0.1:{port}/ws/table/{match_id}/", session)
        await group.step()
        return group

    timings: Timings = defaultdict(list)
    first_socket_at = time.monotonic()
    groups = [await seat(0, *matches[0])]
    empty = memory()
    groups += [await seat(number, *match) for number, match in enumerate(matches) if number]
    sockets = sum(len(group.sockets) for group in groups[1:])
    print(f"  {(memory() - empty) / max(sockets, 1) / 1000:.0f} KB a socket")

    warm_up = min(seconds / 2, WARM_UP_SECONDS)
    until = time.monotonic() + warm_up + seconds
    playing = asyncio.gather(*(keep_moving(group, options.pace, until) for group in groups))
    await asyncio.sleep(warm_up)
    timings.clear()
    cpu, versions = sum(server.cpu_seconds() for server in servers), _versions(groups)
    sizes = []
    for _ in range(6):
        await asyncio.sleep(seconds / 6)
        sizes.append(f"{memory() / 1e6:.0f}")
    cpu = sum(server.cpu_seconds() for server in servers) - cpu
    moves = _versions(groups) - versions
    await playing

    print(f"  memory through the run: {', '.join(sizes)} MB")
    print(f"  {moves / seconds:.0f} moves a second, {len(timings['refused'])} refused")
    print(f"  {1000 * cpu / moves:.2f} ms of CPU a move, {cpu / seconds:.0%} of a core")
    print(f"  a move to its last update: {spread(timings['move'])}")
    if timings["computers"]:
        print(f"  the computers' turns, until the person's: {spread(timings['computers'])}")
    if pause := max(server.longest_pause(first_socket_at) for server in servers):
        print(f"  the longest pause for garbage collection: {1000 * pause:.0f} ms")
    return cpu / moves


def _versions(groups: list[Group]) -> int:
    return sum(group.version for group in groups)


main()
