"""A crowd queues through two processes, which are twice killed and started again.

    python -m benchmarks.crowd [PEOPLE]

It starts a PostgreSQL and a Redis of its own. It exits with 1 if anyone is seated twice,
seated with someone they hid, or lost.
"""

import argparse
import http.client
import json
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from django.db import connection

from .load.servers import serving
from .load.stage import new_rated_guest, throwaway_services, throwaway_site

SEED, THREADS, HIDDEN_BY_EACH, PATIENCE_SECONDS = 2027, 4, 10, 600
ASKING_AT_ONCE, SILENCE_SECONDS = 100, 20
"""They ask as a program would, with no socket, so the rest count as away meanwhile."""
CSRF = "a" * 32


@dataclass
class Person:
    id: int
    session: str
    mode: str
    state: str = "idle"
    was_lost: bool = False

    def ask(self, port: int, path: str, **posted: str) -> bytes:
        headers = {
            "Cookie": f"sessionid={self.session}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            method = "GET" if path.endswith(".json") else "POST"
            connection.request(method, path, urlencode(posted), headers)
            response = connection.getresponse()
            assert response.status < 400, (path, response.status)
            return response.read()

    def join(self, ports: list[int]) -> None:
        """Each post is sent twice, once to each process."""
        for port in ports:
            self.ask(port, "/find/", rules="open", mode=self.mode)

    def look(self, ports: list[int]) -> None:
        from lobby.pairing.models import Seeker

        self.state = json.loads(self.ask(random.choice(ports), "/find/status.json"))["state"]
        for port in ports if self.state == "offered" else ():
            self.ask(port, "/find/accept/")
        if self.state == "idle":
            # Not confirming in time is the one way out of the queue.
            self.was_lost |= not Seeker.objects.filter(person=self.id, missed=True).exists()
            connection.close()
            self.join(ports)


def make_crowd(size: int) -> list[Person]:
    """Each hides some of those nearest in rating, who are their likeliest company."""
    chance, crowd = random.Random(SEED), list[Person]()
    for number, mu in enumerate(sorted(chance.gauss(1500, 200) for _ in range(size))):
        player, session = new_rated_guest(mu)
        near = [person.id for person in crowd[-3 * HIDDEN_BY_EACH :]]
        player.hidden.add(*chance.sample(near, min(len(near), HIDDEN_BY_EACH)))
        crowd.append(Person(player.pk, session, "2v2" if number % 5 < 2 else "1v1"))
    chance.shuffle(crowd)
    return crowd


@contextmanager
def two_processes() -> Iterator[list[int]]:
    """Their ports. They are killed at the end."""
    with serving() as one, serving() as other:
        yield [one.port, other.port]


def queue(crowd: list[Person]) -> None:
    give_up = time.monotonic() + PATIENCE_SECONDS
    with ThreadPoolExecutor(THREADS) as threads:
        with two_processes() as ports:
            list(threads.map(partial(Person.join, ports=ports), crowd))
        time.sleep(SILENCE_SECONDS)
        # The last few may all have hidden one another.
        for until_left in (len(crowd) // 2, 8):
            with two_processes() as ports:
                while len(left := [each for each in crowd if each.state != "seated"]) > until_left:
                    assert time.monotonic() < give_up, f"{len(left)} people are still waiting"
                    list(threads.map(partial(Person.look, ports=ports), left[:ASKING_AT_ONCE]))


def faults(crowd: list[Person]) -> dict[str, int]:
    from games import people
    from games.models import Seat
    from lobby.pairing.models import Seeker

    seats = list(Seat.objects.values_list("player", "match_id"))
    table_of, times_seated = dict(seats), Counter(person for person, _ in seats)
    hidings = people.Person.objects.exclude(hidden=None).values_list("pk", "hidden")
    waiting = set(Seeker.objects.looking().values_list("person", flat=True))
    return {
        "seated twice": sum(times > 1 for times in times_seated.values()),
        "seated with someone they hid": sum(
            one in table_of and table_of[one] == table_of.get(other) for one, other in hidings
        ),
        "lost": sum(
            person.was_lost or person.id not in table_of.keys() | waiting for person in crowd
        ),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("people", nargs="?", type=int, default=1000)
    size = parser.parse_args().people
    os.environ["BURACOWISE_LIMIT_FACTOR"] = "100"
    with throwaway_services(), throwaway_site():
        crowd, started = make_crowd(size), time.monotonic()
        queue(crowd)
        seated = sum(person.state == "seated" for person in crowd)
        print(f"{seated} of {size} were told of their seat in {time.monotonic() - started:.0f} s")
        found = faults(crowd)
    print(", ".join(f"{count} {fault}" for fault, count in found.items()))
    return int(any(found.values()))


if __name__ == "__main__":
    sys.exit(main())
