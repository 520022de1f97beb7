"""Whether the review's verdict on a whole hand is honest: `python -m benchmarks.verdicts`.

Seat 0 plays with one bad habit, or as Hard does. Every other seat is Hard, and is not judged.
"""

import argparse
import sys
import time
from statistics import correlation, fmean, linear_regression, median, stdev
from typing import NamedTuple

from bots.coach import SeatReview, chief_theme, luck_to_tell, review_hand
from bots.coach.verdict import theme_in
from bots.mind import hard
from games import rules
from games.rules import Rules

from .bad_players import BAD_PLAYERS, THEMES
from .blunders import play, seats_for

MOST_EXCUSED, MOST_FAULTED = 0.05, 0.1


class Reviewed(NamedTuple):
    seats: list[SeatReview]
    margin: int
    seconds: float

    @property
    def is_excused(self) -> bool:
        luck = luck_to_tell(self.seats, 0, self.margin)
        return luck is not None and luck["dealt"] + luck["drawn"] < 0

    @property
    def luck(self) -> int:
        totals = [seat["luck"]["dealt"] + seat["luck"]["drawn"] for seat in self.seats]
        return sum(totals[::2]) - sum(totals[1::2])

    @property
    def themes(self) -> set[str]:
        return set(map(theme_in, [*self.seats[0]["mistakes"], *self.seats[0]["habits"]]))


def reviewed(player: str, seed: int, game: Rules) -> Reviewed:
    hand = play(seed, [player, *["hard"] * (seats_for(seed) - 1)], game=game)
    others = [index for index, move in enumerate(hand.end.log) if move.seat]
    hard.best_choice.cache_clear()
    began = time.process_time()
    seats = review_hand(hand.job | {"by_hard": others})
    ours, theirs = rules.score(hand.end)
    return Reviewed(seats, ours - theirs, time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hands", type=int, default=20, help="of each player in each game")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    seeds, excused, by_hard = range(options.seed, options.seed + options.hands), [], []
    print("| game | player | told of bad luck | its habit is named | and leads | no fault found |")
    print("|---|---|---|---|---|---|")
    for game in rules.GAMES.values():
        for player in (*BAD_PLAYERS, "hard"):
            hands, theme = [reviewed(player, seed, game) for seed in seeds], THEMES.get(player)
            counts = (
                sum(hand.is_excused for hand in hands),
                sum(theme in hand.themes for hand in hands),
                sum(chief_theme(hand.seats[0]) == theme for hand in hands) if theme else 0,
                sum(not hand.themes for hand in hands),
            )
            print(f"| {game.name} | {player} | {' | '.join(map(str, counts))} |", flush=True)
            excused += [hand.is_excused for hand in hands if theme]
            by_hard += [] if theme else hands
    faulted = fmean(bool(hand.themes) for hand in by_hard)
    lucks, margins = [hand.luck for hand in by_hard], [hand.margin for hand in by_hard]
    seconds = [hand.seconds for hand in by_hard]
    print(f"\nBad play is put down to luck in {fmean(excused):.1%} of {len(excused)} hands.")
    print(f"Hard is faulted in {faulted:.1%} of {len(by_hard)} hands.")
    print(
        f"Its luck has a mean of {fmean(lucks):+.0f} and a deviation of {stdev(lucks):.0f}. "
        f"Each point is worth {linear_regression(lucks, margins).slope:.2f} of the result, "
        f"with a correlation of {correlation(lucks, margins):.2f}."
    )
    print(f"A review takes {median(seconds):.1f} CPU-seconds, and {max(seconds):.1f} at most.")
    if fmean(excused) >= MOST_EXCUSED or faulted > MOST_FAULTED:
        sys.exit("Bad play is excused, or good play faulted, too often.")


if __name__ == "__main__":
    main()
