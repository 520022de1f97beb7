"""The value network, in numpy: what the score difference will be when the hand ends.

Each suit is encoded alone into a *summary* and some *stakes*. The four summaries and the table's
slots give a context, which says how much each stake will pay. So the value is a sum of nine
parts: what each team will yet make in each suit, and the rest. Training has a target for each.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .bags import ALL_RANKS
from .features import SUIT_OFFSETS, TABLE_OFFSETS, Tally, describe_suit, describe_table
from .scene import Ending, Scene, ends_hand, final_margin, kept, pile_after

Vector: TypeAlias = np.ndarray[tuple[int], np.dtype[np.float32]]
Matrix: TypeAlias = np.ndarray[tuple[int, int], np.dtype[np.float32]]

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")
WIDTH = 64
POINTS_PER_UNIT = 200.0


class Weights(NamedTuple):
    suit_rows: Matrix
    suit_layer: Matrix
    suit_bias: Vector
    table_rows: Matrix
    context_layer: Matrix
    context_bias: Vector
    payout_layer: Matrix
    payout_bias: Vector
    rest: Vector


def load_weights(path: Path) -> Weights:
    with np.load(path) as arrays:
        return Weights(*(arrays[name].astype(np.float32) for name in Weights._fields))


@cache
def shipped_weights() -> Weights:
    return load_weights(SHIPPED_WEIGHTS)


class Judge:
    """Values the endings of one turn, and remembers the suits it has encoded for them."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.index: dict[tuple[int, ...], int] = {}
        self.tallies: list[Tally] = []
        self.encoded: Matrix = np.empty((0, 2 * WIDTH), np.float32)


def appraise(judge: Judge, scene: Scene, endings: list[Ending]) -> list[float]:
    """The expected final score difference of the hand, in points, after each ending."""
    if not endings:
        return []
    weights, suits = judge.weights, _encode_suits(judge, scene, endings)
    tallies = np.array(judge.tallies)[suits].sum(axis=1).tolist()
    table_slots = [
        describe_table(scene, ending, Tally(*tally))
        for ending, tally in zip(endings, tallies, strict=True)
    ]
    pooled = judge.encoded[suits].sum(axis=1)
    table = weights.table_rows[np.add(table_slots, TABLE_OFFSETS)].sum(axis=1)
    context = np.maximum(pooled[:, :WIDTH] + table, 0)
    context = np.maximum(context @ weights.context_layer + weights.context_bias, 0)
    payouts = context @ weights.payout_layer + weights.payout_bias
    to_come = (payouts * pooled[:, WIDTH:]).sum(axis=1) + context @ weights.rest
    return [
        final_margin(scene, ending)
        if ends_hand(scene, ending)
        else tally[0] - tally[1] + POINTS_PER_UNIT * units
        for ending, tally, units in zip(endings, tallies, to_come.tolist(), strict=True)
    ]


def _encode_suits(judge: Judge, scene: Scene, endings: list[Ending]) -> NDArray[np.intp]:
    """For each ending, where `judge.encoded` has its four suits."""
    found, new_slots = [], []
    for ending in endings:
        hand, pile = kept(ending), pile_after(scene, ending)
        for suit, stack in enumerate(ending.melds):
            mask = ALL_RANKS << 13 * suit
            key = suit, stack, hand.once & mask, hand.twice & mask, pile.once & mask
            if key not in judge.index:
                judge.index[key] = len(judge.tallies)
                new_slots.append([0] * len(SUIT_OFFSETS))
                judge.tallies.append(describe_suit(scene, suit, hand, stack, pile, new_slots[-1]))
            found.append(judge.index[key])
    if new_slots:
        weights = judge.weights
        hidden = np.maximum(weights.suit_rows[np.add(new_slots, SUIT_OFFSETS)].sum(axis=1), 0)
        encoded = hidden @ weights.suit_layer + weights.suit_bias
        encoded[:, WIDTH:] = np.maximum(encoded[:, WIDTH:], 0)
        judge.encoded = np.concatenate((judge.encoded, encoded))
    return np.array(found).reshape(-1, 4)
