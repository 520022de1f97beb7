"""What open pages cost while nothing happens."""

import asyncio
from argparse import Namespace
from collections.abc import Sequence

from .browser import Browser
from .pages import Seeker, open_room
from .players import a_few_at_a_time, sit_down
from .servers import Server
from .stage import Staged, new_rated_guest, new_room_at_play, new_room_of_two

SETTLING_SECONDS = 25
"""Until the presence that a request gives has lapsed, and those who wait are offered computers."""
RATINGS_APART = 100_000
"""So far that nobody is paired within an hour."""


def stage_rooms(options: Namespace) -> list[Staged]:
    return [new_room_of_two() for _ in range(options.count)]


def stage_tables(options: Namespace) -> list[Staged]:
    return [new_room_at_play(2) for _ in range(options.count)]


def stage_seekers(options: Namespace) -> list[Staged]:
    guests = (new_rated_guest(RATINGS_APART * number) for number in range(options.count))
    return [Staged("", [session]) for _, session in guests]


async def on_room_pages(servers: list[Server], rooms: list[Staged], options: Namespace) -> None:
    visits = [
        (Browser(servers[seat % len(servers)].port, session), room.link)
        for room in rooms
        for seat, session in enumerate(room.sessions)
    ]
    await a_few_at_a_time(open_room(*visit) for visit in visits)
    await _report(servers, [browser for browser, _ in visits], "room", options)


async def at_tables(servers: list[Server], rooms: list[Staged], options: Namespace) -> None:
    ports = [server.port for server in servers]
    tables = await a_few_at_a_time(sit_down(room, ports, options.routed) for room in rooms)
    await _report(servers, [each.browser for table in tables for each in table], "room", options)


async def in_the_queue(servers: list[Server], people: list[Staged], options: Namespace) -> None:
    async def wait(browser: Browser) -> Browser:
        seeker = Seeker(browser)
        await seeker.arrive()
        await seeker.join("1v1")
        return browser

    browsers = await a_few_at_a_time(
        wait(Browser(servers[number % len(servers)].port, *person.sessions))
        for number, person in enumerate(people)
    )
    await _report(servers, browsers, "person", options)


async def _report(
    servers: list[Server], browsers: Sequence[Browser], unit: str, options: Namespace
) -> None:
    def used() -> list[float]:
        cpu = sum(server.cpu_seconds() for server in servers)
        queries = sum(server.queries() for server in servers)
        return [cpu, queries, sum(len(browser.asked) for browser in browsers)]

    await asyncio.sleep(SETTLING_SECONDS)
    before = used()
    await asyncio.sleep(options.seconds)
    cpu, queries, asked = (now - then for now, then in zip(used(), before, strict=True))
    share = cpu / options.seconds
    print(f"{1000 * share / options.count:.3f} ms of CPU a second a {unit}, {share:.1%} of a core")
    print(f"{60 * queries / options.seconds:.0f} queries a minute, {asked} requests or new sockets")
    print(f"{sum(server.memory() for server in servers) / 1e6:.0f} MB")
