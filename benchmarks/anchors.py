"""The levels' ratings, from matches between them in the arena.

python -m benchmarks.anchors [MATCHES]
"""

import argparse
import math

from bots.arena import Contest, run_contest
from games.rules import GAMES
from lobby.ratings.skill import ANCHORS

TARGET = 1500
"""Of paired matches, and of most against the computer."""


def points_for(share: float) -> float:
    return 400 * math.log10(share / (1 - share))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("matches", nargs="?", type=int, default=100, help="in each mode")
    matches = parser.parse_args().matches // 2 * 2
    for game, rules in GAMES.items():
        for level in ("easy", "hard"):
            contests = (
                Contest((level, "medium"), seats, matches, True, rules=rules, target=TARGET)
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
