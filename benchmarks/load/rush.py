"""New visitors who all press "Find a table" at the same moment."""

import asyncio
import random
import statistics
import time
from argparse import Namespace
from collections import Counter

from .browser import Browser, RefusedError
from .pages import Seeker
from .players import a_few_at_a_time
from .servers import Server
from .stage import Staged

REACTION_SECONDS = 1, 3
"""From the call to the press that confirms."""
PATIENCE_SECONDS = 600


def stage(options: Namespace) -> list[Staged]:
    return []


async def measure(servers: list[Server], staged: list[Staged], options: Namespace) -> None:
    """Two in five ask for a table of four. Someone is seated once their table has spoken."""
    ports = [servers[number % len(servers)].port for number in range(options.count)]
    seekers = [Seeker(Browser(port)) for port in ports]
    # Each waits for the list, which a crowded site sends only every few seconds.
    await a_few_at_a_time((seeker.arrive() for seeker in seekers), few=200)
    in_fours, seated, failures = options.count // 10 * 4, list[float](), Counter[str]()

    async def find_a_table(number: int, seeker: Seeker) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await seeker.join("2v2" if number < in_fours else "1v1")
                if await seeker.confirm_and_sit(random.uniform(*REACTION_SECONDS)):
                    seated.append(time.monotonic() - started)
                else:
                    failures["lost their place"] += 1
        except (RefusedError, OSError) as error:
            failures[repr(error)] += 1

    started, cpu = time.monotonic(), sum(server.cpu_seconds() for server in servers)
    everyone = random.sample(list(enumerate(seekers)), len(seekers))
    await asyncio.gather(*(find_a_table(*each) for each in everyone))
    cpu = sum(server.cpu_seconds() for server in servers) - cpu
    print(f"{len(seated)} of {len(seekers)} were seated, for {cpu:.0f} s of CPU")
    if seated:
        print(f"half in {statistics.median(seated):.0f} s, and the last in {max(seated):.0f} s")
    asked = Counter(each.split()[0] for seeker in seekers for each in seeker.browser.asked)
    for what, count in (asked + failures).items():
        print(f"  {count} {what}")
