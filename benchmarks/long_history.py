"""What the pages of someone who has played for years cost the server.

python -m benchmarks.long_history
"""

import random
import time
from urllib.request import ProxyHandler, Request, build_opener

from django.db import connection, transaction

from .load.servers import Server, serving
from .load.stage import new_guest, throwaway_site

MATCHES_DOWNLOADED, MATCHES_IN_HISTORY, HANDS_IN_A_MATCH, HANDS_IN_A_RECORD = 5000, 50_000, 3, 1000


@transaction.atomic
def store(matches: int, hands: int, with_moves: bool) -> tuple[str, list[str]]:
    """A new guest's session, and the ids of their matches. All the hands are copies of one."""
    from games import rules
    from games.models import Hand, Match, Move, Seat

    from .blunders import play

    played, (player, session) = play(1, ["medium"] * 2, game=rules.OPEN), new_guest()
    sheets = [rules.score_sheet(played.end, team) for team in rules.TEAMS]
    scores, chance = [rules.score(played.end)] * hands, random.Random(1)
    stored = Match.objects.bulk_create(
        Match(mode="1v1", target=3000, winner=chance.randrange(2), scores=scores)
        for _ in range(matches)
    )
    Seat.objects.bulk_create(Seat(match=each, number=0, player=player) for each in stored)
    Seat.objects.bulk_create(Seat(match=each, number=1, level="medium") for each in stored)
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


def report(title: str, server: Server, session: str, path: str) -> None:
    headers = {"Cookie": f"sessionid={session}", "Accept-Encoding": "gzip"}
    request = Request(f"http://127.0.0.1:{server.port}{path}", headers=headers)
    cpu, memory, started = server.cpu_seconds(), server.memory(), time.monotonic()
    most_memory = memory
    with build_opener(ProxyHandler({})).open(request) as answer:
        while answer.read1():
            most_memory = max(most_memory, server.memory())
    print(
        f"{title}: {server.cpu_seconds() - cpu:.2f} s of CPU in {time.monotonic() - started:.1f} s,"
        f" {(most_memory - memory) / 1e6:.0f} MB more memory"
    )


def main() -> None:
    with throwaway_site():
        newcomer, _ = store(1, 1, with_moves=True)
        downloader, _ = store(MATCHES_DOWNLOADED, HANDS_IN_A_MATCH, with_moves=True)
        marathon, [match_id] = store(1, HANDS_IN_A_RECORD, with_moves=True)
        veteran, _ = store(MATCHES_IN_HISTORY, HANDS_IN_A_MATCH, with_moves=False)
        with serving() as server:
            for title, session, path in [
                ("the first page served", newcomer, "/history/"),
                (f"history of {MATCHES_DOWNLOADED}", downloader, "/history/"),
                (f"history of {MATCHES_IN_HISTORY}", veteran, "/history/"),
                ("its second page", veteran, "/history/?page=2"),
                (
                    f"{HANDS_IN_A_RECORD} hands",
                    marathon,
                    f"/table/{match_id}/record.json",
                ),
                (f"download of {MATCHES_DOWNLOADED}", downloader, "/account/data.json"),
            ]:
                report(title, server, session, path)


if __name__ == "__main__":
    main()
