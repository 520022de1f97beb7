"""What Hard's manners cost in open buraco: its margin without them over itself with them.

    python -m benchmarks.bots_manners [DEALS]

Both sides are patient. The network learnt with manners, so one that did not might gain more.
"""

import argparse
from contextlib import ExitStack
from unittest.mock import patch

import numpy as np

from bots.arena.hands import play_hand
from bots.arena.players import InsideBot
from bots.mind import BotView, hard
from bots.mind.engine.bags import distinct
from bots.mind.engine.scene import PATIENT
from games import rules

from .bots import MODES

NO_MANNERS = {
    "judge.price_of": lambda scene, ending: 0.0,
    "taking.price_of": lambda scene, ending: 0.0,
    "taking.dawdling_price": lambda scene, ending: 0.0,
    "taking.passing_price": lambda scene: 0.0,
    "search.safe_discards": lambda scene, hand, melds: distinct(hand),
    "search.worth_weighing": lambda scene, hand, melds: distinct(hand),
    "search.spoils_a_run": lambda scene, melds: False,
    "running_out.spoils_a_run": lambda scene, melds: False,
    "search.with_melds_built": lambda judge, scene, plan: plan,
}


class WithoutManners(InsideBot):
    def answer(self, view: BotView) -> tuple[str, float]:
        with ExitStack() as patches:
            for name, stand_in in NO_MANNERS.items():
                patches.enter_context(patch(f"bots.mind.engine.{name}", stand_in))
            return super().answer(view)


def margin_on(deal: int, seats: int) -> float:
    """The mean over the deal played from both sides."""
    players = WithoutManners("hard"), InsideBot("hard")
    start, margin = rules.deal(deal.to_bytes(32), [""] * seats, rules=rules.OPEN), 0.0
    for rude in (0, 1):
        hard.best_choice.cache_clear()
        scores = play_hand(start, [players[(seat + rude) % 2] for seat in range(seats)]).scores
        margin += (scores[rude] - scores[1 - rude]) / 2
    return margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("deals", nargs="?", type=int, default=400, metavar="DEALS")
    deals = parser.parse_args().deals
    with patch("bots.mind.engine.reading.pace_against", lambda log, team, rules: PATIENT):
        for seats, mode in MODES.items():
            margins = np.array([margin_on(deal, seats) for deal in range(deals)])
            interval = 1.96 * margins.std() / deals**0.5
            print(f"{mode}: {margins.mean():+.0f} ± {interval:.0f} over {2 * deals} hands")


if __name__ == "__main__":
    main()
