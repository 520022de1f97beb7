"""Hard's CPU time for a turn with 32 cards, which play brings about too seldom to measure.

    python -m benchmarks.bots_speed

A few turns into a hand, cards go from the stock to the pile until taking it gives 32.
"""

import sys
import time
from dataclasses import replace

import numpy as np

from bots.arena.report import BIG_HAND
from bots.mind import choose_move, hard
from bots.mind.strategy import view_in
from games import rules
from games.rules import Position

from .blunders import after, next_moves
from .bots import MEAN_MS, P99_MS

TURNS = 300


def before_a_big_pile(seed: int) -> Position:
    position = rules.deal(seed.to_bytes(32), [""] * (2 if seed % 2 else 4), rules=rules.OPEN)
    for _ in range(2 * (seed % 9)):
        position = after(position, *next_moves("easy", position))
    if position.phase == "play":
        position = after(position, *next_moves("easy", position))
    more = BIG_HAND - len(position.hand) - len(position.pile)
    return replace(
        position, pile=position.pile + position.stock[:more], stock=position.stock[more:]
    )


def milliseconds_for_turn(position: Position) -> float:
    """Weighing the pile, and then playing with it even if Hard would rather draw."""
    hard.best_choice.cache_clear()
    seat, seconds = position.turn, 0.0
    while position.turn == seat and not position.over:
        view, began = view_in(position), time.process_time()
        move = choose_move("hard", view)
        seconds += time.process_time() - began
        position = after(position, "take" if move == "draw" else move)
    return 1000 * seconds


def main() -> int:
    times = [milliseconds_for_turn(before_a_big_pile(seed)) for seed in range(TURNS)]
    mean, p99 = np.mean(times), np.percentile(times, 99)
    print(f"{TURNS} turns: mean {mean:.1f} ms, p99 {p99:.1f} ms; target {MEAN_MS} and {P99_MS}")
    return int(mean > MEAN_MS or p99 > P99_MS)


if __name__ == "__main__":
    sys.exit(main())
