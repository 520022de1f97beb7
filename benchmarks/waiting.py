"""How long people wait to be paired, in a seeded simulation of the real matching.

    python -m benchmarks.waiting

Everyone online plays people, again and again. Each time they pick a game and a mode by `TASTES`,
or join whoever the list shows waiting, and wait for as long as it takes.
"""

import heapq
import random
import statistics
from collections import defaultdict

from lobby.pairing.matching import Waiting, tables_for

SEED = 2027
SECONDS_PLAYED = {5: 400_000, 50: 60_000, 5000: 6000}
"""By the number of people online."""
MATCH_SECONDS = 600, 1800
WARM_UP_SECONDS = 3600
TASTES = {
    ("open", 2): 0.3,
    ("open", 4): 0.3,
    ("closed", 2): 0.1,
    ("closed", 4): 0.1,
    ("stbl", 2): 0.1,
    ("stbl", 4): 0.1,
}
JOIN_THE_LIST = 0.5
GIVE_UP_SECONDS = 600
"""They then choose afresh, and their wait goes on being counted."""


def simulate(online: int) -> tuple[list[float], list[float]]:
    """Each wait, and the spread of ratings at each table."""
    chance = random.Random(SEED)
    ratings = [chance.gauss(1500, 200) for _ in range(online)]
    coming = sorted((chance.uniform(0, MATCH_SECONDS[1]), who) for who in range(online))
    pools = defaultdict[tuple[str, int], dict[int, float]](dict)
    began, waits, spreads = dict[int, float](), list[float](), list[float]()
    for now in range(SECONDS_PLAYED[online]):
        while coming and coming[0][0] <= now:
            arrived, who = heapq.heappop(coming)
            began.setdefault(who, arrived)
            listed = [pool for pool, people in pools.items() if people]
            pool = chance.choices(list(TASTES), list(TASTES.values()))[0]
            if listed and chance.random() < JOIN_THE_LIST:
                pool = chance.choice(listed)
            pools[pool][who] = arrived
        for (_, seats), people in pools.items():
            waiting = [Waiting(ratings[who], who, now - since) for who, since in people.items()]
            for table in tables_for(waiting, seats) if len(waiting) >= seats else ():
                ends = now + chance.uniform(*MATCH_SECONDS)
                for person in table:
                    del people[person.id]
                    heapq.heappush(coming, (ends + chance.uniform(0, 120), person.id))
                waited = [now - began.pop(person.id) for person in table]
                if now > WARM_UP_SECONDS:
                    waits += waited
                    spreads.append(max(table).rating - min(table).rating)
            for who in [who for who, since in people.items() if now - since > GIVE_UP_SECONDS]:
                del people[who]
                heapq.heappush(coming, (now, who))
    return waits, spreads


def main() -> None:
    for online in SECONDS_PLAYED:
        waits, spreads = simulate(online)
        print(
            f"{online} online: median wait {statistics.median(waits):.0f} s,"
            f" nine in ten within {statistics.quantiles(waits, n=10)[-1]:.0f} s;"
            f" a table's ratings span {statistics.median(spreads):.0f} ({len(waits)} waits)"
        )


if __name__ == "__main__":
    main()
