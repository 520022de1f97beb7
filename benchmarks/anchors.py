"""The levels' ratings, from matches between them in the arena.

python -m benchmarks.anchors [MATCHES] [--rules GAME]
"""

import argparse
import math

from bots.arena import Contest, run_contest
from games.rules import GAMES
from lobby.ratings.skill import ANCHORS

TARGET = 1500
"""Of paired matches, and of most against the computer. A game that lacks it takes its nearest."""


def points_for(share: float) -> float:
    return 400 * math.log10(share / (1 - share))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("matches", nargs="?", type=int, default=100, help="in each mode")
    parser.add_argument("--rules", choices=GAMES, action="append", help="only these games")
    options = parser.parse_args()
    matches = options.matches // 2 * 2
    for game in options.rules or GAMES:
        rules = GAMES[game]
        target = min(rules.targets, key=lambda each: abs(each - TARGET))
        for level in (each for each in ANCHORS[game] if each != "medium"):
            contests = (
                Contest((level, "medium"), seats, matches, True, rules=rules, target=target)
                for seats in (2, 4)
            )
            won = sum(matches * run_contest(contest).won for contest in contests)
            # Half a win each way keeps a clean sweep finite.
            share = (won + 0.5) / (2 * matches + 1)
            error = 1.96 * 400 / math.log(10) / math.sqrt(2 * matches * share * (1 - share))
            rating = ANCHORS[game]["medium"] + points_for(share)
            print(
                f"{game}: {level} wins {share:.0%} against medium, which is {rating:.0f}"
                f" ± {error:.0f}; its anchor is {ANCHORS[game][level]}",
                flush=True,
            )


if __name__ == "__main__":
    main()
