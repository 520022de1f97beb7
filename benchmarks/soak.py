"""Whether memory stays flat while people play, drop out, watch and chat.

python -m benchmarks.soak [--minutes 30]
"""

import argparse
import asyncio
import os
import random
import time
from collections import Counter, defaultdict
from contextlib import suppress

from tests.wire import Guest

from .load.players import Group, keep_moving
from .load.servers import Server, serving
from .load.stage import throwaway_site
from .watchers import Played, listen, new_room

ROOMS, PACE_SECONDS, READINGS = 50, 1, 10
DROPS_A_MOVE, SECONDS_WATCHED, SECONDS_BETWEEN_MESSAGES = 0.1, 30, 25

done = Counter[str]()


class ShakyGroup(Group):
    async def step(self) -> None:
        await super().step()
        if random.random() < DROPS_A_MOVE:
            await self.rejoin(random.randrange(len(self.sockets)), abruptly=random.random() < 0.5)
            done["reconnections"] += 1


async def watch_in_turn(host: str, played: Played) -> None:
    """One new visitor after another."""
    while True:
        visitor = Guest(f"http://{host}")
        await asyncio.to_thread(visitor.get, played.link)
        heard: list[int] = []
        paths = f"table/{played.match_id}/watch", f"talk/{played.room_id}"
        cookie = visitor.headers["Cookie"]
        with suppress(TimeoutError):
            async with asyncio.timeout(random.uniform(0.5, 1.5) * SECONDS_WATCHED):
                await asyncio.gather(
                    *(listen(f"ws://{host}/ws/{p}/", cookie, heard) for p in paths)
                )
        done["watchers"] += all(heard)


async def chat(host: str, played: Played) -> None:
    while True:
        await asyncio.sleep(random.uniform(0.5, 1.5) * SECONDS_BETWEEN_MESSAGES)
        person = Guest(f"http://{host}", random.choice(played.sessions))
        path, text = f"/talk/{played.room_id}/say/", f"Bati! {random.random()}"
        reply = await asyncio.to_thread(person.post, path, text=text, name="Maria")
        done["chat messages"] += reply.status < 400


async def soak(server: Server, rooms: list[Played], seconds: float) -> None:
    host, groups = f"127.0.0.1:{server.port}", [ShakyGroup(defaultdict(list)) for _ in rooms]
    async with asyncio.TaskGroup() as tasks:
        endless = []
        for group, played in zip(groups, rooms, strict=True):
            for session in played.sessions:
                await group.join(f"ws://{host}/ws/table/{played.match_id}/", session)
                talk = listen(f"ws://{host}/ws/talk/{played.room_id}/", f"sessionid={session}", [])
                endless.append(tasks.create_task(talk))
            await group.step()
            endless += map(tasks.create_task, [watch_in_turn(host, played), chat(host, played)])
        until = time.monotonic() + seconds
        for group in groups:
            tasks.create_task(keep_moving(group, PACE_SECONDS, until))
        for reading in range(1, READINGS + 1):
            await asyncio.sleep(seconds / READINGS)
            minutes = reading * seconds / READINGS / 60
            print(f"{minutes:.0f} min: {server.memory() / 1e6:.0f} MB", flush=True)
        for task in endless:
            task.cancel()
    done["moves"] = sum(group.version for group in groups)
    print(", ".join(f"{count} {what}" for what, count in done.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    seconds = 60 * parser.parse_args().minutes
    os.environ["BURACOWISE_LIMIT_FACTOR"] = "100"  # everyone here has one address
    with throwaway_site():
        from games.models import Match

        rooms = [new_room() for _ in range(ROOMS)]
        Match.objects.update(target=100_000)
        with serving() as server:
            asyncio.run(soak(server, rooms, seconds))


if __name__ == "__main__":
    main()
