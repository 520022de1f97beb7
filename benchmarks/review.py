"""Whether the review is right: `python -m benchmarks.review`. It fails if a promise is not kept."""

import argparse
import random
import sys
from collections.abc import Iterator
from itertools import count, islice
from math import sqrt
from statistics import fmean, median, stdev, variance

from bots.coach import Mistake, points_lost
from bots.coach.judging import NOISE
from bots.coach.review import decisions_of, review_seat
from bots.mind import hard
from bots.mind.strategy import view_in
from games import rules
from games.rules import Position, Rules

from .blunders import (
    BLUNDERS,
    COACH,
    Blunder,
    Played,
    after,
    losing_discard,
    next_moves,
    play,
    redealt,
    seats_for,
)

LEVELS = ("easy", "medium", COACH)
PROMISED_SHARE = 0.9
REDEALS = 4


def with_margin(values: list[float]) -> str:
    return f"{fmean(values):.0f} ± {1.96 * stdev(values) / sqrt(len(values)):.0f}"


def planted_hands(blunder: Blunder, game: Rules) -> Iterator[Played]:
    hands = (play(seed, ["medium"] * seats_for(seed), blunder, game=game) for seed in count())
    return (hand for hand in hands if hand.planted is not None)


def finds_blunders(hands: int, game: Rules) -> bool:
    """Medium makes them, so to reach the top three each must outdo Medium's own mistakes."""
    print("| planted blunder | found | among the three costliest | median cost |")
    print("|---|---|---|---|")
    found, named = 0, {}
    for name, blunder in BLUNDERS.items():
        places, costs = [], []
        for hand in islice(planted_hands(blunder, game), hands):
            mistakes = review_seat(hand.job, 0)["mistakes"]
            if blamed := next((each for each in mistakes if _blames(each, hand)), None):
                places.append(mistakes.index(blamed))
                costs.append(blamed["cost"])
        on_top, cost = sum(place < 3 for place in places), median(costs or [0])
        print(f"| {name} | {len(places)} of {hands} | {on_top} of {hands} | {cost:.0f} |")
        found, named[blunder] = found + len(places), on_top / hands
    share = found / hands / len(BLUNDERS)
    print(f"\n{share:.0%} of the planted blunders are found.\n", flush=True)
    return min(share, named[losing_discard]) >= PROMISED_SHARE


def _blames(mistake: Mistake, hand: Played) -> bool:
    """Whether this is the planted move's decision, or lists its turn as a repeat."""
    assert hand.planted is not None
    verb = hand.job["hand"]["moves"][hand.planted].split()[0]
    earlier = hand.end.log[: hand.planted]
    turn = 1 + sum(each.seat == 0 and isinstance(each.move, rules.Discard) for each in earlier)
    kind = "laying" if verb == "add" else verb
    return mistake["kind"] == kind and turn in (mistake["turn"], *mistake["also"])


def ranks_levels(hands: dict[str, list[Played]]) -> bool:
    lost_by_level = []
    for level, played in hands.items():
        lost: list[float] = [points_lost(review_seat(hand.job, 0)) for hand in played]
        print(f"Against Hard, {level} is charged {with_margin(lost)} points a hand.")
        lost_by_level.append(fmean(lost))
    easy, medium, strongest = lost_by_level
    return easy > medium > strongest


def measure_noise(hands: list[Played], decisions: int) -> float:
    """Set estimates beside a second opinion, which redeals the hidden cards and plays on."""
    chance, doubts = random.Random(0), []
    for hand in hands:
        positions = list(rules.replay(hand.job["hand"]))
        doubts += [
            (each, positions[len(each.view["log"])])
            for each in decisions_of(hand.job, 0)
            if each.estimate > NOISE / 2 and not each.exact
        ]
    errors, costs, opinions = [], [], []
    for each, position in chance.sample(doubts, min(decisions, len(doubts))):
        deals = [redealt(position, 0, chance) for _ in range(REDEALS)]
        gains = [_outlook(deal, each.better) - _outlook(deal, each.played) for deal in deals]
        # The second opinion's own sampling error is no fault of the estimate's.
        errors.append((fmean(gains) - each.estimate) ** 2 - variance(gains) / REDEALS)
        if each.is_mistake:
            costs.append(each.cost)
            opinions.append(fmean(gains))
    noise = sqrt(max(0, fmean(errors or [0])))
    print(f"Noise: {noise:.0f} points over {len(errors)} decisions; the review allows {NOISE}.")
    if len(costs) > 1:
        print(
            f"The {len(costs)} flagged among them cost {fmean(costs):.0f} as shown, "
            f"and {with_margin(opinions)} by the second opinion."
        )
    return noise


def _outlook(position: Position, moves: list[str]) -> float:
    """Seat 0's value on its next turn, with the coach playing every seat until then."""
    position, came_round = after(position, *moves), False
    while not position.over:
        came_round |= position.turn != 0
        if came_round and position.turn == 0 and position.phase == "play":
            return hard.Analysis(view_in(position), brisk=True).best().points
        position = after(position, *next_moves(COACH, position))
    ours, theirs = rules.score(position)
    return ours - theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scale", type=int, choices=range(1, 21), default=1, metavar="N", help="N times the hands"
    )
    parser.add_argument("--rules", choices=rules.GAMES, default=rules.OPEN.name)
    arguments = parser.parse_args()
    scale, game = arguments.scale, rules.GAMES[arguments.rules]
    found = finds_blunders(10 * scale, game)
    hands = {
        level: [
            play(seed, [level, "hard"] * (seats_for(seed) // 2), game=game)
            for seed in range(6 * scale)
        ]
        for level in LEVELS
    }
    ranked = ranks_levels(hands)
    noise = measure_noise(hands["easy"][: 2 * scale] + hands["medium"][2 * scale :], 30 * scale)
    if not found:
        sys.exit(f"Fewer than {PROMISED_SHARE:.0%} of the planted blunders were found.")
    if not ranked:
        sys.exit("The levels are out of order.")
    if noise > NOISE:
        sys.exit("The review flags estimates that are within the noise.")


if __name__ == "__main__":
    main()
