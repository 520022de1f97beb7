"""What Hard's manners cost: its margin without them over itself with them, in the compiled engine.

    python -m benchmarks.bots_manners [DEALS]

The network was trained with manners, so one trained without might gain more.
"""

import argparse
from types import FunctionType
from typing import Any

import numpy as np

from bots.mind import manners
from bots.mind.bags import NUMBERS, Bag, distinct
from bots.mind.network import shipped_weights
from bots.mind.scene import Ending, Scene
from bots.mind.shapes import Stacks
from bots.training.fast_judge import new_judge
from bots.training.run import copy_of
from bots.training.selfplay import Style, new_compiler, new_diary, play_hand
from bots.training.table import TURN, Table, new_table, scene_of
from games.rules import DECK

RUDE = -1
"""As a scene's `target`, which hands played alone do not use, it marks the team without manners."""


def twin(function: Any) -> Any:
    """A copy that no stand-in replaces."""
    copy = FunctionType(function.__code__, function.__globals__)
    copy.__annotations__ = function.__annotations__
    return copy


plain_scene, price_of, dawdling_price = map(
    twin, (scene_of, manners.price_of, manners.dawdling_price)
)
safe_discards, spoils_a_run = map(twin, (manners.safe_discards, manners.spoils_a_run))
worth_weighing = twin(manners.worth_weighing)


def marked_scene(table: Table) -> Scene:
    fields = plain_scene(table)[:-3]
    return Scene(*(fields + (RUDE * (table.state[TURN] % 2 == table.state[-1]), 0, 0)))  # noqa: RUF005


def any_price(scene: Scene, ending: Ending) -> float:
    return 0.0 if scene.target == RUDE else float(price_of(scene, ending))


def any_dawdling(scene: Scene, ending: Ending) -> float:
    return 0.0 if scene.target == RUDE else float(dawdling_price(scene, ending))


def any_safe(scene: Scene, hand: Bag, melds: Stacks) -> int:
    return distinct(hand) if scene.target == RUDE else int(safe_discards(scene, hand, melds))


def any_worth(scene: Scene, hand: Bag, melds: Stacks) -> int:
    return distinct(hand) if scene.target == RUDE else int(worth_weighing(scene, hand, melds))


def any_spoiling(scene: Scene, melds: Stacks) -> bool:
    return scene.target != RUDE and bool(spoils_a_run(scene, melds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("deals", nargs="?", type=int, default=800, metavar="DEALS")
    deals = parser.parse_args().deals
    stand_ins = {
        scene_of: marked_scene,
        manners.price_of: any_price,
        manners.dawdling_price: any_dawdling,
        manners.safe_discards: any_safe,
        manners.worth_weighing: any_worth,
        manners.spoils_a_run: any_spoiling,
    }
    play = new_compiler(stand_ins).compile(play_hand)
    judge, diary, table = new_judge(copy_of(shipped_weights())), new_diary(), new_table()
    table = table._replace(state=np.append(table.state, 0))
    for seats, mode in ((2, "1v1"), (4, "2v2")):
        random, margins = np.random.default_rng([2027, seats]), np.zeros(deals)
        for deal in range(deals):
            table.deck[:] = random.permutation([NUMBERS[card] for card in DECK])
            for rude in (0, 1):
                table.state[-1] = rude
                scores = diary.values[play(table, seats, (judge, judge), diary, Style()) - 1]
                margins[deal] += (scores[rude] - scores[1 - rude]) / 2
        interval = 1.96 * margins.std() / deals**0.5
        print(f"{mode}: {margins.mean():+.0f} ± {interval:.0f} over {2 * deals} hands", flush=True)


if __name__ == "__main__":
    main()
