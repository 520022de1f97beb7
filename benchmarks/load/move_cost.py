"""Whether a move costs more late in a match, or in a full database.

python -m benchmarks.load.move_cost [--stored 100000]
"""

import argparse
import random
import statistics
import time
from collections import defaultdict
from functools import partial

from django.db import connection, transaction

from games import rules

from .players import simple_move
from .stage import new_match, throwaway_site

HANDS = 8
MOVES_PER_STORED_MATCH = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=100_000)
    stored = parser.parse_args().stored
    with throwaway_site():
        report("an empty database")
        store_matches(stored)
        report(f"{stored:,} stored matches")


def report(title: str) -> None:
    random.seed(1)
    costs: defaultdict[int, list[float]] = defaultdict(list)
    for _ in range(6):
        play_match(costs)
    first, last = (1000 * statistics.mean(costs[hand]) for hand in (1, HANDS))
    print(f"With {title}: {first:.2f} ms of CPU a move in hand 1, {last:.2f} ms in hand {HANDS}")


def play_match(costs: defaultdict[int, list[float]]) -> None:
    """Time each move's transaction and its four snapshots."""
    from games.live.snapshot import Snapshots, snapshot
    from games.matches import service
    from games.matches.changes import commit
    from games.matches.table import load_table
    from games.models import Match
    from games.web.socket import encode

    match_id = new_match([""] * 4).id
    Match.objects.filter(pk=match_id).update(target=100_000)
    table = load_table(match_id)
    for hand in range(1, HANDS + 1):
        table = commit(table, service.deal).table
        while position := table.in_play:
            seat, version, before = position.turn, table.match.version, table
            seen = snapshot(table, seat, table)
            move = rules.parse_move(simple_move(seen["view"], seen.get("options", {})))
            change = partial(
                service.play_move, seat=seat, version=version, move=move, by_computer=False
            )
            started = time.process_time()
            table = commit(table, change).table
            snapshots = Snapshots(table)
            for each in range(4):
                encode(snapshots.for_seat(each, before))
            costs[hand].append(time.process_time() - started)


@transaction.atomic
def store_matches(count: int) -> None:
    """Copies of a played match, cut short so that filling takes seconds."""
    from games.models import Hand, Match, Move, Seat, new_match_id

    played = Hand.objects.filter(number=1)[0]
    matches = Match.objects.bulk_create(
        Match(id=new_match_id(), rules="open", mode="2v2", target=3000, winner=0)
        for _ in range(count)
    )
    Seat.objects.bulk_create(Seat(match=each, number=n) for each in matches for n in range(4))
    Hand.objects.bulk_create(Hand(match=each, number=1, start=played.start) for each in matches)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {Move._meta.db_table}"
            " (match_id, hand_id, version, seat, notation, by_computer)"
            " SELECT h.match_id, h.id, m.version, m.seat, m.notation, m.by_computer"
            " FROM games_hand h CROSS JOIN games_move m"
            " WHERE h.seeds IS NULL AND h.start IS NOT NULL"
            " AND m.match_id = %s AND m.version <= %s",
            [played.match_id, MOVES_PER_STORED_MATCH + 1],
        )


if __name__ == "__main__":
    main()
