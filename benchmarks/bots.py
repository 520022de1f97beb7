"""The bots' strength, speed and soundness against their targets, in both modes.

    python -m benchmarks.bots [--rival COMMAND] [--sparring COMMAND] [--scale X] [NAME ...]

The two commands start the fixed outside opponents of docs/bots.md; without one, its contests are
left out. It exits with 1 if a target is missed. An illegal move or a stuck hand ends the run.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tqdm import tqdm

from bots.arena import ArenaError, Contest, Report, run_contest
from bots.arena.conduct import Rate
from bots.arena.report import BIG_HAND

MODES = {2: "1v1", 4: "2v2"}
MEAN_MS, P99_MS = 10, 50


class Trial(NamedTuple):
    name: str
    sides: tuple[str, str]
    games: int
    target: str
    met: Callable[[Report], bool]
    matches: bool = False


def clear_of_zero(report: Report) -> bool:
    return report.margin_ci95 is not None and report.margin > report.margin_ci95


def beats_by(points: int) -> Callable[[Report], bool]:
    return lambda report: report.margin >= points and clear_of_zero(report)


def wins_most(report: Report) -> bool:
    return report.won >= 0.8


def gently(report: Report) -> bool:
    return report.margin < 0 and report.conduct[0].share(Rate.CANASTRA) > 0.5


def trials(seats: int, rival: str | None, sparring: str | None) -> Iterator[Trial]:
    if rival:
        yield Trial("rival", ("hard", f"cmd:{rival}"), 400, "+100", beats_by(100))
    if sparring:
        club, over = f"cmd:{sparring}", 400 if seats == 2 else 150
        yield Trial("grab", ("hard", f"{club} --grab"), 160, "+400", beats_by(400))
        yield Trial("medium-sparring", ("medium", club), 160, f"+{over}", beats_by(over))
        yield Trial("easy-sparring", ("easy", club), 60, "loses, with canastras", gently)
    yield Trial("hard-medium", ("hard", "medium"), 80, "80%", wins_most, matches=True)
    yield Trial("medium-easy", ("medium", "easy"), 60, "80%", wins_most, matches=True)
    if seats == 4:
        yield Trial("partner", ("hard+medium", "medium"), 300, "clear of zero", clear_of_zero)
    yield Trial("floor", ("easy", "random"), 40, "clear of zero", clear_of_zero)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def report_speed(everything: Report) -> bool:
    all_met = True
    for fewest in (0, BIG_HAND):
        mean, p99, turns = everything.milliseconds(0, fewest)
        if turns:
            met = mean <= MEAN_MS and p99 <= P99_MS
            all_met &= met
            print(
                f"Hard, {turns} turns with {fewest} cards or more: mean {mean:.1f} ms, "
                f"p99 {p99:.1f} ms; target {MEAN_MS} and {P99_MS}: {verdict(met)}"
            )
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help="only the contests so named")
    parser.add_argument("--rival", metavar="COMMAND")
    parser.add_argument("--sparring", metavar="COMMAND")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every contest's length")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--rates", action="store_true", help="print each contest's whole report")
    options = parser.parse_args()
    chosen = [
        (seats, trial)
        for seats in MODES
        for trial in trials(seats, options.rival, options.sparring)
        if trial.name in options.names or not options.names
    ]
    if unknown := set(options.names) - {trial.name for _, trial in chosen}:
        parser.error(f"no such contest, or its opponent's command is missing: {', '.join(unknown)}")

    all_met, hands, hard = True, 0, Report()
    for seats, trial in chosen:
        games = 2 * max(2, round(trial.games * options.scale / 2))
        contest = Contest(trial.sides, seats, games, trial.matches, options.seed, timeout=60)
        with tqdm(total=games, desc=trial.name, disable=None, leave=False) as progress:
            report = run_contest(contest, on_game=progress.update)
        all_met &= trial.met(report)
        hands += report.hands
        if trial.sides[0] == "hard":
            hard.add(report)
        unit = "matches" if trial.matches else "hands"
        print(
            f"{trial.name} {MODES[seats]}: {report.margin:+.0f} ± {report.margin_ci95:.0f} over "
            f"{report.hands} hands, won {report.won:.0%} of {games} {unit}; "
            f"target {trial.target}: {verdict(trial.met(report))}",
            flush=True,
        )
        if options.rates:
            print(report.as_text(trial.sides, unit), end="\n\n", flush=True)
    all_met &= report_speed(hard)
    print(f"No illegal move and no stuck hand in {hands} hands.")
    return 0 if all_met else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ArenaError as error:
        sys.exit(str(error))
