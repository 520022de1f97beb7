"""Whether memory stays flat while people play, drop out, watch and chat.

python -m benchmarks.soak [--minutes 30]
"""

import argparse
import asyncio
import random
import time
from collections import Counter, defaultdict
from secrets import token_hex

from .load.browser import Browser
from .load.pages import watch
from .load.players import Group, keep_moving, sit_down
from .load.servers import Server, serving
from .load.stage import Staged, new_room_at_play, throwaway_site

ROOMS, PACE_SECONDS, READINGS = 50, 1, 10
DROPS_A_MOVE, SECONDS_WATCHED, SECONDS_BETWEEN_MESSAGES = 0.1, 30, 25

done = Counter[str]()


class ShakyGroup(Group):
    async def step(self) -> None:
        await super().step()
        if random.random() < DROPS_A_MOVE:
            socket = random.choice(self.sockets)
            socket.lose()
            await socket.opened.wait()
            done["reconnections"] += 1


async def watch_in_turn(port: int, room: Staged) -> None:
    """One new visitor after another."""
    while True:
        await watch(visitor := Browser(port), room.link)
        await asyncio.sleep(random.uniform(0.5, 1.5) * SECONDS_WATCHED)
        visitor.close_page()
        done["watchers"] += 1


async def chat(group: Group) -> None:
    while True:
        await asyncio.sleep(random.uniform(0.5, 1.5) * SECONDS_BETWEEN_MESSAGES)
        browser = random.choice(group.sockets).browser
        path = browser.sockets[-1].path.removeprefix("/ws") + "say/"
        token = browser.cookies.setdefault("csrftoken", token_hex(16))
        fields = {"csrfmiddlewaretoken": token, "ticket": token_hex(16)}
        await browser.request("POST", path, fields | {"text": f"Bati! {random.random()}"})
        done["chat messages"] += 1


async def soak(server: Server, rooms: list[Staged], seconds: float) -> None:
    groups = [ShakyGroup(defaultdict(list), await sit_down(room, [server.port])) for room in rooms]
    async with asyncio.TaskGroup() as tasks:
        endless = [tasks.create_task(watch_in_turn(server.port, room)) for room in rooms]
        endless += [tasks.create_task(chat(group)) for group in groups]
        until = time.monotonic() + seconds
        for group in groups:
            tasks.create_task(keep_moving(group, PACE_SECONDS, until))
        for reading in range(1, READINGS + 1):
            await asyncio.sleep(seconds / READINGS)
            minutes = reading * seconds / READINGS / 60
            print(f"{minutes:g} min: {server.memory() / 1e6:.0f} MB", flush=True)
        for task in endless:
            task.cancel()
    done["moves"] = sum(group.version for group in groups)
    print(", ".join(f"{count} {what}" for what, count in done.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    seconds = 60 * parser.parse_args().minutes
    with throwaway_site():
        from games.models import Match

        rooms = [new_room_at_play(4) for _ in range(ROOMS)]
        Match.objects.update(target=100_000)
        with serving() as server:
            asyncio.run(soak(server, rooms, seconds))


if __name__ == "__main__":
    main()
