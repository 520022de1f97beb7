"""Whether the deal of the day stays as quick with 100,000 results as with ten.

    python -m benchmarks.daily

It exits with 1 if a step takes over twice as long. Set a throwaway DATABASE_URL for PostgreSQL.
"""

import random
import sys
import time
from collections.abc import Callable
from statistics import median

from .load.stage import throwaway_site

FEW, MANY, TIMES, MOST_SLOWER = 10, 100_000, 40, 2


def add_results(count: int) -> None:
    """Each with its player, match and seat, and a lead as scattered as real ones are."""
    from django.db import connection
    from django.db.models import Count

    from games.models import Match, Seat
    from games.people import Person
    from lobby.daily.models import DailyAttempt, LeadCount, Ranking

    ranking, chance = Ranking.objects.get(), random.Random(count)
    players = Person.objects.bulk_create(Person() for _ in range(count))
    matches = Match.objects.bulk_create(
        Match(rules="open", target=5000, winner=0, kind="daily") for _ in players
    )
    seats = [Seat(match=m, player=p, number=0) for m, p in zip(matches, players, strict=True)]
    Seat.objects.bulk_create(seats)
    common = {"deal": ranking.deal, "ranking": ranking, "ranked": True}
    DailyAttempt.objects.bulk_create(
        DailyAttempt(
            match=seat.match, starter=seat.player, lead=5 * round(chance.gauss(0, 120)), **common
        )
        for seat in seats
    )
    leads = DailyAttempt.objects.filter(ranked=True).values("lead").annotate(players=Count("pk"))
    ranking.counts.all().delete()
    ranking.counts.bulk_create(LeadCount(ranking=ranking, **row) for row in leads)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def steps() -> dict[str, Callable[[], object]]:
    """What is timed, for a visitor who has finished today's deal."""
    from django.test import Client

    from bots.live import decide
    from games.matches import service
    from games.matches.table import load_table
    from lobby.calendar import today
    from lobby.daily.deals import levels_at
    from lobby.daily.models import DailyDeal
    from lobby.daily.ranking import on_match_ended

    client = Client(headers={"host": "localhost"})
    table = load_table(client.post("/daily/play/")["Location"].split("/")[2])
    levels = levels_at(DailyDeal.objects.get())
    while position := table.in_play:
        move = decide(levels[position.turn], table.match, position)
        table = service.play_move(table, position.turn, table.match.version, move, False)
    return {
        "the page, with a result": lambda: client.get("/daily/").text.index("lead-chart"),
        "the day's JSON": lambda: client.get(f"/daily/{today()}.json").json(),
        "finding one's table": lambda: client.post("/daily/play/")["Location"],
        "ranking a result": lambda: on_match_ended(table),
    }


def milliseconds(step: Callable[[], object]) -> float:
    times = []
    for _ in range(TIMES):
        began = time.perf_counter()
        step()
        times.append(time.perf_counter() - began)
    return 1000 * median(times)


def main() -> int:
    from django.core.management import call_command

    with throwaway_site():
        call_command("collectstatic", interactive=False, verbosity=0)
        timed = steps()
        add_results(FEW - 1)
        few = {name: milliseconds(step) for name, step in timed.items()}
        add_results(MANY - FEW)
        many = {name: milliseconds(step) for name, step in timed.items()}
    for name in timed:
        print(f"{name}: {few[name]:.1f} ms with {FEW}, {many[name]:.1f} ms with {MANY:,}")
    return int(any(many[name] > MOST_SLOWER * few[name] for name in timed))


if __name__ == "__main__":
    sys.exit(main())
