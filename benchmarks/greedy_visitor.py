"""How long moves take while one visitor asks for all that they are allowed.

python -m benchmarks.greedy_visitor
"""

import argparse
import asyncio
import gc
import itertools
import multiprocessing
import statistics
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Event

from django.db import transaction
from websockets.exceptions import ConnectionClosed

from tests.wire import Guest

from .load.players import Group, Timings, a_few_at_a_time, keep_moving, sit_down, spread
from .load.servers import serving
from .load.stage import Staged, new_room_at_play, throwaway_site
from .long_history import store

MATCHES, HANDS, DOWNLOADS_AT_ONCE, REVIEWS_AT_ONCE = 500, 3, 10, 3
PACE_SECONDS, WARM_UP_SECONDS = 3, 20


def be_greedy(guest: Guest, match_ids: list[str], go: Event, pipe: Connection) -> None:
    """In a process of its own. When refused, it waits a second and asks again."""
    answers = Counter[str]()

    def ask(what: str, paths: Iterable[str]) -> None:
        for path in itertools.cycle(paths):
            status = guest.get(path, **{"Accept-Encoding": "gzip"}).status
            answers[f"{what} {status}"] += 1
            time.sleep(status == 429)

    def reconnect() -> None:
        while True:
            try:
                guest.sit(match_ids[0]).close()
                answers["connection"] += 1
            except ConnectionClosed:
                answers["connection refused"] += 1
                time.sleep(1)

    asks = [("download", ["/account/data.json"])] * DOWNLOADS_AT_ONCE
    asks += [("record", [f"/table/{each}/record.json" for each in match_ids])]
    for first in range(REVIEWS_AT_ONCE):
        asks += [("review", [f"/table/{e}/review/" for e in match_ids[first::REVIEWS_AT_ONCE]])]
    go.wait()
    for each in asks:
        threading.Thread(target=ask, args=each, daemon=True).start()
    threading.Thread(target=reconnect, daemon=True).start()
    pipe.recv()
    pipe.send(dict(sorted(answers.items())))


async def measure(
    port: int, matches: Sequence[Staged], go: Event, seconds: float
) -> list[list[float]]:
    """The moves' times, without the visitor and then with them."""
    timings: Timings = defaultdict(list)
    tables = await a_few_at_a_time(sit_down(match, [port]) for match in matches)
    groups = [Group(timings, sockets) for sockets in tables]
    until = time.monotonic() + WARM_UP_SECONDS + 2 * seconds
    playing = asyncio.gather(*(keep_moving(group, PACE_SECONDS, until) for group in groups))
    await asyncio.sleep(WARM_UP_SECONDS)
    timings.clear()
    await asyncio.sleep(seconds)
    quiet = timings.pop("move")
    go.set()
    await playing
    assert not timings["refused"]
    return [quiet, timings["move"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60, help="without them, and then with")
    parser.add_argument("--pin", action="store_true", help="keep the site on one core")
    options = parser.parse_args()
    with throwaway_site():
        session, match_ids = store(MATCHES, HANDS, with_moves=True)
        with transaction.atomic():
            matches = [new_room_at_play(4) for _ in range(options.tables)]
        with serving(core=0 if options.pin else None) as server:
            guest = Guest(f"http://127.0.0.1:{server.port}", session)
            guest.get(f"/table/{match_ids[-1]}/review/")  # starts the coach's process
            go, (ours, theirs) = multiprocessing.Event(), multiprocessing.Pipe()
            arguments = guest, match_ids, go, theirs
            multiprocessing.Process(target=be_greedy, args=arguments, daemon=True).start()
            gc.disable()  # or this process's own pauses would count as the server's
            quiet, busy = asyncio.run(measure(server.port, matches, go, options.seconds))
            ours.send("done")
            print(f"the visitor's answers: {ours.recv()}")
    before, after = (statistics.quantiles(each, n=100)[98] for each in (quiet, busy))
    print(f"quiet: {spread(quiet)}\nwith the visitor: {spread(busy)}")
    print(f"p99 is {after / before:.1f} times the quiet figure")


if __name__ == "__main__":
    main()
