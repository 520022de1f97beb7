"""What the pages of someone who has played for years cost the server.

python -m benchmarks.long_history
"""

import random
import statistics
import time
from datetime import timedelta
from urllib.request import ProxyHandler, Request, build_opener

from django.db import connection, transaction
from django.utils import timezone

from .load.servers import Server, serving
from .load.stage import new_guest, throwaway_site

FEW, MANY, HANDS_IN_A_MATCH, HANDS_IN_A_RECORD = 500, 50_000, 3, 1000
LATER_VISITS = 20


@transaction.atomic
def store(matches: int, hands: int, with_moves: bool) -> tuple[str, list[str]]:
    """A new guest's session, and the ids of their matches. All the hands are copies of one."""
    from games import rules
    from games.models import Hand, Match, Move, Seat

    from .blunders import play

    played, (player, session) = play(1, ["medium"] * 2, game=rules.OPEN), new_guest()
    sheets = [rules.score_sheet(played.end, team) for team in rules.TEAMS]
    scores, chance = [rules.score(played.end)] * hands, random.Random(1)
    ends = [timezone.now() - timedelta(hours=matches - each) for each in range(matches)]
    stored = Match.objects.bulk_create(
        Match(
            rules="open",
            mode="1v1",
            target=3000,
            winner=chance.randrange(2),
            scores=scores,
            played_at=end,
        )
        for end in ends
    )
    for seat in ({"number": 0, "player": player}, {"number": 1, "level": "medium"}):
        Seat.objects.bulk_create(Seat(match=m, ended_at=m.played_at, **seat) for m in stored)
    start = played.job["hand"]["start"]
    stored_hands = Hand.objects.bulk_create(
        Hand(match=each, number=number + 1, start=start, sheets=sheets)
        for each in stored
        for number in range(hands)
    )
    with connection.cursor() as cursor:
        log = [(index, each.seat, str(each.move)) for index, each in enumerate(played.end.log)]
        for hand in stored_hands if with_moves else ():
            cursor.executemany(
                f"INSERT INTO {Move._meta.db_table}"
                " (match_id, hand_id, version, seat, notation, by_computer)"
                f" VALUES ('{hand.match_id}', {hand.pk}, {hand.number}000 + %s, %s, %s, false)",
                log,
            )
    return session, [each.pk for each in stored]


def fetch(server: Server, session: str, path: str) -> tuple[float, int]:
    """The seconds that it took, and by how much the server's memory grew."""
    headers = {"Cookie": f"sessionid={session}", "Accept-Encoding": "gzip"}
    request = Request(f"http://127.0.0.1:{server.port}{path}", headers=headers)
    memory = most_memory = server.memory()
    started = time.monotonic()
    with build_opener(ProxyHandler({})).open(request) as answer:
        while answer.read1():
            most_memory = max(most_memory, server.memory())
    return time.monotonic() - started, most_memory - memory


def report(title: str, server: Server, session: str, path: str) -> None:
    cpu = server.cpu_seconds()
    seconds, grown = fetch(server, session, path)
    cpu = server.cpu_seconds() - cpu
    print(f"{title}: {cpu:.2f} s of CPU in {seconds:.2f} s, {grown / 1e6:.0f} MB more memory")


def compare_later_visits(server: Server, sessions: list[str]) -> None:
    """They take turns, so that both meet the same machine."""
    times = [[fetch(server, s, "/history/")[0] for s in sessions] for _ in range(LATER_VISITS)]
    few, many = (1000 * statistics.median(each) for each in zip(*times, strict=True))
    print(f"later visits: {few:.0f} ms and {many:.0f} ms, which is {many / few:.1f} times")


def main() -> None:
    with throwaway_site():
        newcomer, _ = store(1, 1, with_moves=True)
        regular, _ = store(FEW, HANDS_IN_A_MATCH, with_moves=True)
        marathon, [match_id] = store(1, HANDS_IN_A_RECORD, with_moves=True)
        veteran, _ = store(MANY, HANDS_IN_A_MATCH, with_moves=False)
        with serving() as server:
            fetch(server, newcomer, "/history/")  # loads the templates
            report(f"first visit to a history of {FEW}", server, regular, "/history/")
            report(f"first visit to a history of {MANY}", server, veteran, "/history/")
            compare_later_visits(server, [regular, veteran])
            report("its second page", server, veteran, "/history/?page=2")
            report(f"{HANDS_IN_A_RECORD} hands", server, marathon, f"/table/{match_id}/record.json")
            report(f"download of {FEW}", server, regular, "/account/data.json")


if __name__ == "__main__":
    main()
