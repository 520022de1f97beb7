"""Kill the site, Redis and PostgreSQL at random during play, then look for what was lost.

    python -m benchmarks.kills [KILLS]

It starts two processes, a PostgreSQL and a Redis of its own, on loopback. It exits with 1 if a
move, a rating or a daily result that anyone was shown is missing, or is counted twice, or if a
process logs a deadlock or a traceback through the site's code.
"""

import argparse
import random
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException
from threading import Event
from typing import Any

from django.db import connection

from games import rules
from tests.deployment.party import Party
from tests.site import ROOT, Site, Staged

from .load.stage import throwaway_services, throwaway_site

SEED, MOST_SECONDS_DOWN, MOST_SECONDS_BETWEEN = 2026, 0.5, 3
SIGN_OF_A_BUG = re.compile(rf'deadlock|File "{re.escape(str(ROOT))}/(bots|buracowise|games|lobby)/')
"""Redis's client logs tracebacks of its own when its server dies."""


def begin(sites: list[Site], guest: Any, path: str, **fields: str) -> Party:
    """Post until a table comes."""
    for _ in range(300):
        guest.url = random.choice(sites).url
        with suppress(OSError, HTTPException):
            if table := guest.post(path, **fields).location:
                staged = Staged(table.split("/")[2], table, [guest], None)
                return Party(random.sample(sites, len(sites)), match=staged)
        time.sleep(0.3)
    raise TimeoutError(f"{path} gives no table")


def play_daily_deals(sites: list[Site], enough: Event) -> list[Party]:
    parties = []
    while not enough.is_set():
        parties.append(party := begin(sites, sites[0].guest(), "/daily/play/", rules="closed"))
        party.finish()
    return parties


def play_rated_matches(sites: list[Site], enough: Event) -> list[Party]:
    """All by one guest, who resigns early, so that many kills fall near a result."""
    guest, parties = sites[0].guest(), []
    while not enough.is_set():
        parties.append(
            party := begin(sites, guest, "/play/", level="medium", mode="1v1", rated="true")
        )
        party.advance(random.randint(1, 20))
        party.finish(resigning=True)
    return parties


def play_across_processes(party: Party, enough: Event) -> list[Party]:
    while not enough.is_set():
        party.advance(1)
        time.sleep(0.1)
    party.close()
    return [party]


def kill_at_random(victims: list[Any], times: int) -> Counter[str]:
    chance, kills = random.Random(SEED), Counter[str]()
    for victim in chance.choices(victims, k=times):
        time.sleep(chance.uniform(0, MOST_SECONDS_BETWEEN))
        victim.kill()
        time.sleep(chance.uniform(0, MOST_SECONDS_DOWN))
        victim.start()
        kills[type(victim).__name__] += 1
    return kills


def move_faults(party: Party) -> Iterator[str]:
    """All that anyone was shown must lie on the stored match's one path."""
    from games.models import Match

    match, path = Match.objects.get(pk=party.match.id), []
    for hand in match.hands.exclude(start=None):
        path.append(rules.read_start(hand.start, match.settings.rules))
        for move in hand.moves.all():
            path.append(rules.play(path[-1], rules.parse_move(move.notation)))
    if len(path) != match.version:
        yield f"{match.pk} is at version {match.version}, with {len(path)} stored"
    for shown in party.views:
        version, sealed = shown["version"], shown["match"]["sealed"]
        stored = path[version - 1 : version]
        if [rules.view_of(each, shown["seat"], sealed=sealed) for each in stored] != [
            shown["view"]
        ]:
            yield f"{match.pk}: version {version} is not what was shown"


def result_faults(daily: list[Party], rated: list[Party]) -> Iterator[str]:
    from lobby.daily.models import LeadCount
    from lobby.ratings.models import RatedSeat, Rating

    scores = (party.views[-1]["match"]["scores"][0] for party in daily)
    leads = Counter(ours - theirs for ours, theirs in scores)
    if dict(LeadCount.objects.values_list("lead", "players")) != leads:
        yield "the day's ranking is not the results that were shown"
    settled = Counter(RatedSeat.objects.settled().values_list("match_id", flat=True))
    if settled != Counter(party.match.id for party in rated):
        yield "the rated matches are not those that were shown to end"
    if sum(Rating.objects.values_list("matches", flat=True)) != len(rated):
        yield "the rating counts another number of matches"


def run(sites: list[Site], services: list[Any], times: int) -> list[str]:
    enough = Event()
    with ThreadPoolExecutor() as threads:
        playing = [
            threads.submit(play_daily_deals, sites, enough),
            threads.submit(play_rated_matches, sites, enough),
            threads.submit(play_across_processes, Party(sites), enough),
        ]
        try:
            print("kills:", dict(kill_at_random([*sites, *services], times)))
        finally:
            enough.set()
        daily, rated, shared = (each.result() for each in playing)
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]  # it died with the first PostgreSQL
    parties = daily + rated + shared
    moves = sum(party.views[-1]["version"] for party in parties)
    print(f"{moves} moves, {len(rated)} rated matches and {len(daily)} daily results")
    faults = [fault for party in parties for fault in move_faults(party)]
    faults += result_faults(daily, rated)
    if (audit := sites[0].manage("audit")).returncode:
        faults.append(audit.stderr)
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    times = parser.parse_args().kills
    with ExitStack() as stack:
        services = stack.enter_context(throwaway_services())
        data = stack.enter_context(throwaway_site())
        sites = [Site(data, BURACOWISE_LIMIT_FACTOR=100).start() for _ in range(2)]
        for site in sites:
            stack.callback(site.close)
        faults = run(sites, services, times)
        faults += [site.log for site in sites if SIGN_OF_A_BUG.search(site.log)]
    print("\n".join(faults) or "Nothing was lost or counted twice.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
