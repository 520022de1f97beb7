"""Play a whole tournament on the same cards, killing the site as each round starts and ends.

    python -m benchmarks.tournament [ENTRANTS] [--rounds 5]

It starts two processes, a PostgreSQL and a Redis of its own, on loopback. Each entrant waits on the
tournament's page until it calls them, and plays their hand at the table's socket. It exits with 1
if a result is missing or counted twice, if anyone has two tables or meets someone twice, if a
round stays sealed, or if a process logs a deadlock or a traceback through the site's code.
"""

import argparse
import json
import random
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPException
from threading import Event
from typing import Any

import psycopg
from django.db import Error, connection
from websockets.exceptions import WebSocketException

from bots.mind import choose_move
from tests.playing import log_of
from tests.site import Site, wait_until

from .kills import SIGN_OF_A_BUG
from .load.stage import throwaway_services, throwaway_site

LOST = OSError, HTTPException, WebSocketException
PATIENCE_SECONDS, SILENCE_SECONDS = 600, 10
HOLD_A_SEALED_MATCH = (
    "SELECT 1 FROM games_match WHERE sealed_until IS NOT NULL ORDER BY played_at LIMIT 1 FOR UPDATE"
)


class Entrant:
    def __init__(self, sites: list[Site], url: str, name: str) -> None:
        self.sites, self.url, self.name, self.guest = sites, url, name, sites[0].guest()
        self.guest.post(f"{url}join/", name=name)
        self.results: dict[str, tuple[int, int]] = {}
        """By table, the victory points and points that it showed."""

    def play(self, rounds: int, given_up: Event) -> None:
        table = None
        while len(self.results) < rounds and not given_up.is_set():
            self.guest.url = random.choice(self.sites).url
            try:
                table = table or self._wait_for_table()
                self._play_at(table)
                table = None
            except LOST:
                time.sleep(random.uniform(0.5, 1.5))

    def _wait_for_table(self) -> str:
        with closing(self.guest.socket(f"/ws/tournament/{self.url.split('/')[2]}/")) as page:
            while not (called := re.search(r'data-go="/table/(\w+)/', page.recv(60))):
                pass
            return called[1]

    def _play_at(self, table: str) -> None:
        with closing(self.guest.sit(table)) as seat:
            while not seat.match["over"]:
                if seat.match["waiting"]:
                    seat.ready()
                elif seat.view["turn"] == seat.snapshot["seat"]:
                    move = choose_move("easy", seat.view | {"log": log_of(seat)})
                    seat.send("move", version=seat.version, move=move)
                seat.receive(SILENCE_SECONDS)
            team = seat.snapshot["seat"]
            self.results[table] = seat.match["victory_points"][team], seat.match["totals"][team]


class Evening:
    def __init__(self, sites: list[Site], services: list[Any], rounds: int) -> None:
        self.sites, self.services, self.organiser = sites, services, sites[0].guest()
        fields = {"title": "Benchmark", "mode": "1v1", "hands": 1, "same_cards": "true"}
        self.url = self.organiser.post("/tournaments/", rounds=rounds, **fields).location

    def run_round(self, number: int, threads: ThreadPoolExecutor) -> None:
        from lobby.tournaments.models import Round, RoundTable

        began, starting = time.monotonic(), threads.submit(self._start, number)
        # The insert of a match is in the middle of the start's transaction.
        wait_until(lambda: starting.done() or self._is_making_matches(), what="the start")
        victim = self.sites[0] if number % 2 else self.services[0]
        victim.kill()
        victim.start()
        was_undone = not stored(lambda: Round.objects.filter(number=number).exists())
        starting.result()
        wait_until(lambda: self._start(number), PATIENCE_SECONDS)
        playing = RoundTable.objects.filter(victory_points__isnull=True)
        wait_until(lambda: stored(lambda: playing.count() <= 3), PATIENCE_SECONDS, "the tables")
        # Unsealing takes a moment. Holding one match holds it up, for the kill to find it.
        with psycopg.connect(self.services[0].url) as holder:
            holder.execute(HOLD_A_SEALED_MATCH)
            wait_until(lambda: not stored(playing.exists), PATIENCE_SECONDS, "the last table")
            for victim in (victims := [*self.sites, *self.services[1:] * (number % 2)]):
                victim.kill()
        was_closing = stored(Round.objects.filter(closed_at=None).exists)
        for victim in reversed(victims):
            victim.start()
        open_rounds = Round.objects.filter(closed_at=None)
        wait_until(lambda: not stored(open_rounds.exists), what="the round to be closed")
        print(
            f"round {number}: {time.monotonic() - began:.0f} s;",
            f"killed {'in' if was_undone else 'after'} its start",
            f"and {'in' if was_closing else 'after'} its unsealing",
        )

    def _start(self, number: int) -> bool:
        with suppress(*LOST):
            return bool(self.organiser.post(f"{self.url}start/", round=number).status == 302)
        return False

    def _is_making_matches(self) -> bool:
        query = "SELECT 1 FROM pg_locks WHERE relation = 'lobby_roundtable'::regclass"
        return bool(self.services[0].run(f"{query} AND mode = 'RowExclusiveLock'"))


def stored(read: Callable[[], bool]) -> bool:
    """This process's own connection dies with PostgreSQL too."""
    while True:
        try:
            return read()
        except Error:
            connection.close()
            connection.close_pool()  # type: ignore[attr-defined]


def faults_in(evening: Evening, entrants: list[Entrant], rounds: int) -> Iterator[str]:
    from games.models import Match, Seat

    state = json.loads(evening.organiser.get(f"{evening.url}state.json").text)
    lines = {line["names"][0]: line for line in state["standings"]}
    tables = Counter(Seat.objects.people().values_list("name", flat=True))
    for entrant in entrants:
        line, shown = lines[entrant.name], map(sum, zip(*entrant.results.values(), strict=True))
        if [line["victory_points"], line["points"], line["played"]] != [*shown, rounds]:
            yield f"{entrant.name} was shown {entrant.results}, and has {line}"
        if tables[entrant.name] != rounds:
            yield f"{entrant.name} had {tables[entrant.name]} tables"
    met = Counter(frozenset(seat.name for seat in m.seats.all()) for m in Match.objects.all())
    yield from (f"{sorted(pair)} met twice" for pair, times in met.items() if times > 1)
    if Match.objects.exclude(sealed_until=None).exists() or not state["over"]:
        yield "it is not over, or a match is still sealed"
    yield from (site.log for site in evening.sites if SIGN_OF_A_BUG.search(site.log))


def time_the_draw(entrants: int, rounds: int) -> None:
    from lobby.tournaments.draw import Past, draw_opponents, draw_partners

    for draw in (draw_opponents, draw_partners):
        past, chance, slowest = Past(), random.Random(1), 0.0
        for to_come in reversed(range(rounds)):
            ranked, began = chance.sample(range(1, entrants + 1), entrants), time.perf_counter()
            tables = draw(ranked, past, to_come, False, chance).tables
            slowest = max(slowest, time.perf_counter() - began)
            for table in tables:
                past.add_table(*table)
        print(f"{draw.__name__}: the slowest of {rounds} rounds took {slowest * 1000:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entrants", type=int, nargs="?", default=128)
    parser.add_argument("--rounds", type=int, default=5)
    options, given_up = parser.parse_args(), Event()
    with ExitStack() as stack:
        services = stack.enter_context(throwaway_services())
        data = stack.enter_context(throwaway_site())
        time_the_draw(options.entrants, options.rounds)
        sites = [Site(data, BURACOWISE_LIMIT_FACTOR=100).start() for _ in range(2)]
        threads = stack.enter_context(ThreadPoolExecutor(options.entrants + 1))
        for end in (*(site.close for site in sites), given_up.set):
            stack.callback(end)
        evening = Evening(sites, services, options.rounds)
        entrants = [Entrant(sites, evening.url, f"P{n}") for n in range(options.entrants)]
        playing = [threads.submit(each.play, options.rounds, given_up) for each in entrants]
        for number in range(1, options.rounds + 1):
            evening.run_round(number, threads)
        for each in playing:
            each.result(PATIENCE_SECONDS)
        faults = list(faults_in(evening, entrants, options.rounds))
    print("\n".join(faults) or "Every result counted once, and nobody had two tables.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
