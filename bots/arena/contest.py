"""A contest: many deals or matches, each played from both sides, spread over the cores."""

import atexit
import hashlib
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial

from games.rules import TEAMS, Match, Rules, UnknownRulesError, deal

from .hands import play_hand
from .players import ArenaError, Player, names_in, player_called
from .report import Report

MATCH_TARGET = 3000
"""In the games that have such a target."""
MOST_HANDS = 200
"""In a match. Bots that lose points in every hand would never reach the target."""


@dataclass(frozen=True)
class Contest:
    sides: tuple[str, str]
    seats: int
    games: int
    """How many hands, or matches. Games 2n and 2n + 1 have the same cards, with sides swapped."""
    matches: bool = False
    seed: int = 0
    keep_records: bool = False
    timeout: float = 10.0
    rules: Rules = field(kw_only=True)
    target: int | None = None
    hands: int | None = None
    """Of a match, in place of a target."""

    def first_match(self, lead: int) -> Match:
        usual = MATCH_TARGET if MATCH_TARGET in self.rules.targets else self.rules.usual_target
        target = None if self.hands else self.target or usual or self.rules.targets[-1]
        try:
            return Match(self.rules, target, self.hands, self.seats, lead)
        except UnknownRulesError as error:
            raise ArenaError(str(error)) from None


class _Venue:
    """One process's players, seated once for all its games."""

    def __init__(self, contest: Contest, cleanup: ExitStack) -> None:
        self.contest = contest
        self._teams: list[list[Player]] = [[], []]
        for team, side in zip(self._teams, contest.sides, strict=True):
            for name in names_in(side, contest.seats):
                team.append(player_called(name, contest.timeout))
                cleanup.callback(team[-1].leave)

    def play(self, game: int) -> Report:
        contest, report, (pair, team_a) = self.contest, Report(), divmod(game, 2)
        seats = range(contest.seats)
        players = [self._teams[(seat + team_a) % 2][seat // 2] for seat in seats]
        match, seeds = contest.first_match(pair % contest.seats), [""] * contest.seats
        while not match.over and match.played < (MOST_HANDS if contest.matches else 1):
            secret = hashlib.sha256(f"{contest.seed}|{pair}|{match.played}".encode()).digest()
            if contest.matches:
                hand = play_hand(match.deal(secret, seeds), players, match)
            else:
                # In turn neither team is vulnerable, then each, then both, whoever leads.
                turn = contest.seed + pair + pair // 4
                vulnerable = [bool(turn >> team & 1) for team in TEAMS]
                hand = play_hand(deal(secret, seeds, match.lead, match.rules, vulnerable), players)
            report.add_hand(hand, pair, team_a, keep_record=contest.keep_records)
            match = match.after(hand.scores)
        lead = match.totals[team_a] - match.totals[1 - team_a]
        report.wins.append(float(lead > 0) if lead else 0.5)
        return report


_venues: dict[Contest, _Venue] = {}


def _play_in_worker(contest: Contest, game: int) -> Report:
    if contest not in _venues:
        cleanup = ExitStack()
        atexit.register(cleanup.close)
        _venues[contest] = _Venue(contest, cleanup)
    return _venues[contest].play(game)


def _reports(contest: Contest, jobs: int) -> Iterator[Report]:
    with ExitStack() as cleanup:
        if jobs == 1:
            yield from map(_Venue(contest, cleanup).play, range(contest.games))
            return
        # Ctrl-C is for the parent: workers finish their game and dismiss their bots.
        pool = ProcessPoolExecutor(
            jobs,
            multiprocessing.get_context("spawn"),
            initializer=signal.signal,
            initargs=(signal.SIGINT, signal.SIG_IGN),
        )
        cleanup.callback(pool.shutdown, cancel_futures=True)
        yield from pool.map(partial(_play_in_worker, contest), range(contest.games))


def run_contest(
    contest: Contest, jobs: int | None = None, on_game: Callable[[], object] = lambda: None
) -> Report:
    """Play it all. The result does not depend on `jobs`, which defaults to one for each core."""
    for side in contest.sides:
        names_in(side, contest.seats)
    contest.first_match(lead=0)
    if contest.games < 1:
        raise ArenaError("There must be at least one deal or match to play.")
    report = Report()
    for game in _reports(contest, min(jobs or os.cpu_count() or 1, contest.games)):
        report.add(game)
        on_game()
    return report
