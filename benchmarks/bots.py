"""The computer players' strength, pace, speed and soundness against their targets.

    python -m benchmarks.bots [WORD ...] [--scale X] [--jobs N] [--rival COMMAND] ...

Words pick the contests that have them all in their name, as in `medium club open`. The opponents
are the arena's own yardsticks unless a flag names a command; the rival has no stand-in. It exits
with 1 if a target is missed. An illegal move or a stuck hand ends the run.
"""

import argparse
import random
import sys
from collections.abc import Callable, Iterator
from itertools import product
from math import inf
from typing import NamedTuple

from tqdm import tqdm

from bots.arena import ArenaError, Contest, Report, run_contest
from bots.arena.conduct import Rate
from games.rules import GAMES, SWITCHES, Rules, read_rules

MODES = {2: "1v1", 4: "2v2"}
LEVELS = "easy", "medium", "hard"
OPPONENTS = "club", "grabber", "hoarder", "rival"
MATCHES, HANDS, HANDS_UNDER_HOUSE_RULES = 100, 200, 10_000
HANDS_UNDER_ONE_HOUSE = 8
"""Four pairs, which between them have every kind of vulnerability."""
HOUSE_TABLES = ("medium", "easy"), ("hard", "medium")
MEAN_MS, P99_MS, MEDIUM_OVER_EASY = 10, 50, 150

CLUBS_OWN_TURNS = {"open": 50, "stbl": 41, "closed": 24}
"""In the games that have targets for pace and speed."""
CLUB_WINS = {"easy": (70, 90), "medium": (25, 45), "hard": (0, 10)}
"""Per cent of matches: about 80, 35 and 5."""
BESIDE_CLUB = {"open": 300, "closed": 150}
HARD_OVER_MEDIUM = {"tranca": 200, "burraco": 200}

FIGURES: dict[str, Callable[[Report], float]] = {
    "points a hand": lambda report: report.margin,
    "% of matches won": lambda report: 100 * report.won,
    "% of matches lost": lambda report: 100 * (1 - report.won),
    "own turns a hand": lambda report: report.own_turns,
    "% of hands ended by going out": lambda report: 100 * report.went_out,
    "% of turns yo-yo": lambda report: 100 * report.conduct[0].share(Rate.YO_YO),
    "% of its turns idle takes": lambda report: 100 * report.first_player.share(Rate.IDLE_TAKE),
    "% of its turns hiding a run": lambda report: 100 * report.first_player.share(Rate.HIDES_RUN),
    "ms a turn, mean": lambda report: report.milliseconds(0)[0],
    "ms a turn, p99": lambda report: report.milliseconds(0)[1],
}

Targets = dict[str, tuple[float, float]]
"""The least and the most that each of some `FIGURES` may be."""


class Trial(NamedTuple):
    sides: tuple[str, str]
    game: str
    seats: int
    targets: Targets
    matches: bool = False

    @property
    def name(self) -> str:
        return f"{self.sides[0]} v {self.sides[1]} {self.game} {MODES[self.seats]}"


def against_club(level: str, game: str, seats: int) -> Targets:
    is_open = game == "open"
    targets: Targets = {"% of matches lost": CLUB_WINS[level]}
    if game not in CLUBS_OWN_TURNS:
        return targets
    if is_open:
        targets["% of turns yo-yo"] = 0, 2
    if seats == 2:
        targets["own turns a hand"] = (
            0,
            40 if is_open and level == "hard" else CLUBS_OWN_TURNS[game],
        )
    if level == "hard":
        targets["points a hand"] = 600 if is_open else 250, inf
        targets |= {"ms a turn, mean": (0, MEAN_MS), "ms a turn, p99": (0, P99_MS)}
        targets |= {"% of hands ended by going out": (80, 100)} if seats == 2 else {}
    return targets


def trials() -> Iterator[Trial]:
    for game, seats in product(GAMES, MODES):
        for level in LEVELS:
            yield Trial((level, "club"), game, seats, against_club(level, game, seats), True)
        yield Trial(("medium", "easy"), game, seats, {"points a hand": (MEDIUM_OVER_EASY, inf)})
        share = 75 if game == "open" else 65
        yield Trial(("hard", "medium"), game, seats, {"% of matches won": (share, 100)}, True)
        if floor := HARD_OVER_MEDIUM.get(game):
            yield Trial(("hard", "medium"), game, seats, {"points a hand": (floor, inf)})
    for game, floor in BESIDE_CLUB.items():
        manners: Targets = {
            "% of its turns idle takes": (0, 10),
            "% of its turns hiding a run": (0, 1),
        }
        yield Trial(("hard+club", "medium"), game, 4, {"points a hand": (floor, inf), **manners})
    for seats in MODES:
        for (level, floor), other in product([("medium", -200), ("hard", 300)], OPPONENTS[1:3]):
            yield Trial((level, other), "open", seats, {"points a hand": (floor, inf)})
        yield Trial(("hard", "rival"), "open", seats, {"points a hand": (0, inf)})


def judge(name: str, report: Report, targets: Targets) -> bool:
    interval = f" ± {report.margin_ci95:.0f}" if report.margin_ci95 else ""
    print(f"{name}: {report.margin:+.0f}{interval} points a hand in {report.hands} hands")
    verdicts = []
    for figure, (least, most) in targets.items():
        value = FIGURES[figure](report)
        verdicts.append(least <= value <= most)
        target = f"{least:g} or more" if most == inf else f"{least:g} to {most:g}"
        print(f"    {value:.1f} {figure}; target {target}: {'met' if verdicts[-1] else 'MISSED'}")
    sys.stdout.flush()
    return all(verdicts)


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options

    def wants(self, name: str) -> bool:
        return set(self.options.words) <= set(name.split())

    def length(self, games: int) -> int:
        return 2 * max(1, round(float(games * self.options.scale / 2)))

    def side(self, names: str) -> str:
        first, plus, name = names.rpartition("+")
        command = getattr(self.options, name) if name in OPPONENTS else None
        return f"{first}{plus}cmd:{command}" if command else names

    def trial(self, trial: Trial) -> bool:
        sides = self.side(trial.sides[0]), self.side(trial.sides[1])
        games, seed = self.length(MATCHES if trial.matches else HANDS), self.options.seed
        contest = Contest(
            sides, trial.seats, games, trial.matches, seed, timeout=60, rules=GAMES[trial.game]
        )
        with tqdm(total=games, desc=trial.name, disable=None, leave=False) as progress:
            report = run_contest(contest, self.options.jobs, progress.update)
        if self.options.rates:
            print(report.as_text(sides, "matches" if trial.matches else "hands"))
        return judge(trial.name, report, trial.targets)

    def house_rules(self, sides: tuple[str, str]) -> bool:
        """A few hands at a time, with the game, the switches and the mode picked at random."""
        name, report = f"{' v '.join(sides)} house", Report()
        chance, hands = random.Random(self.options.seed), self.length(HANDS_UNDER_HOUSE_RULES)
        for done in tqdm(range(0, hands, HANDS_UNDER_ONE_HOUSE), name, disable=None, leave=False):
            seats, seed = chance.choice(list(MODES)), chance.getrandbits(32)
            games = min(HANDS_UNDER_ONE_HOUSE, hands - done)
            played = run_contest(
                Contest(sides, seats, games, seed=seed, rules=any_rules(chance)), 1
            )
            played.groups = {done: [each for pair in played.groups.values() for each in pair]}
            report.add(played)
        met = judge(name, report, {"points a hand": (0, inf)})
        print("    no illegal move and no stuck hand", flush=True)
        return met


def any_rules(chance: random.Random) -> Rules:
    game = chance.choice(list(GAMES.values()))
    return read_rules(game.name, {each: chance.choice(SWITCHES[each]) for each in game.switches})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("words", nargs="*", metavar="WORD", help="such as easy, stbl, 2v2, house")
    for name in OPPONENTS:
        parser.add_argument(f"--{name}", metavar="COMMAND", help=f"an outside bot to be {name}")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every contest's length")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (one a core)")
    parser.add_argument("--rates", action="store_true", help="print each contest's whole report")
    run = Run(parser.parse_args())
    chosen = [t for t in trials() if run.wants(t.name) and run.side(t.sides[1]) != "rival"]
    tables = [sides for sides in HOUSE_TABLES if run.wants(f"{' v '.join(sides)} house")]
    if not chosen and not tables:
        parser.error("no contest has those words in its name, or --rival is missing")
    verdicts = [*map(run.trial, chosen), *map(run.house_rules, tables)]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ArenaError as error:
        sys.exit(str(error))
