"""`bots.mind.network` once more, for the compiler: one ending at a time, skipping the zeros."""

from typing import NamedTuple

import numpy as np

from bots.mind.bags import Bag, in_suit
from bots.mind.features import (
    SUIT_OFFSETS,
    TABLE_OFFSETS,
    Tally,
    describe_suit,
    describe_table,
)
from bots.mind.network import POINTS_PER_UNIT, WIDTH, Matrix, Vector, Weights
from bots.mind.scene import Ending, Scene, ends_hand, final_margin, kept, pile_after

from .compiler import Grid, Row
from .kernels import add_rows

SUIT_SLOTS, TABLE_SLOTS = len(SUIT_OFFSETS), len(TABLE_OFFSETS)
MEMORY = 48
"""How many encodings of each suit are remembered."""
TALLY_SIZE = len(Tally._fields)


class FastJudge(NamedTuple):
    weights: Weights
    noise: Vector
    """One number: the deviation of the error added to values, so that self-play explores."""
    filled: Grid
    """By suit: how many encodings are remembered, and which came last."""
    keys: Grid
    slots: Grid
    tallies: Grid
    encoded: Matrix
    sums: Matrix
    """By suit: the first layer of the last encoding, from which the next differs in few rows."""
    entries: Row
    """The last ending's four encodings."""
    table_slots: Row
    layers: Vector
    rows: Row
    scales: Vector
    ones: Vector


STAKES, CONTEXT, PAYOUTS = WIDTH, 2 * WIDTH, 3 * WIDTH
"""Where each layer begins in `layers`, after the pooled summary."""


def new_judge(weights: Weights) -> FastJudge:
    return FastJudge(
        weights,
        noise=np.zeros(1, np.float32),
        filled=np.zeros((4, 2), np.int64),
        keys=np.zeros((4 * MEMORY, 2), np.int64),
        slots=np.zeros((4 * MEMORY, SUIT_SLOTS), np.int64),
        tallies=np.zeros((4 * MEMORY, TALLY_SIZE), np.int64),
        encoded=np.zeros((4 * MEMORY, 2 * WIDTH), np.float32),
        sums=np.zeros((4, 2 * WIDTH), np.float32),
        entries=np.zeros(4, np.int64),
        table_slots=np.zeros(TABLE_SLOTS, np.int64),
        layers=np.zeros(4 * WIDTH, np.float32),
        rows=np.zeros(4 * WIDTH, np.int64),
        scales=np.zeros(4 * WIDTH, np.float32),
        ones=np.ones(TABLE_SLOTS, np.float32),
    )


def forget(judge: FastJudge) -> None:
    """Begin on a new scene."""
    for suit in range(4):
        judge.filled[suit, 0] = 0


def _dense(judge: FastJudge, inputs: Vector, layer: Matrix, bias: Vector, out: Vector) -> None:
    """`out = relu(inputs) @ layer + bias`."""
    rows, scales, active = judge.rows, judge.scales, 0
    for unit in range(len(inputs)):
        rows[active], scales[active] = unit, inputs[unit]
        active += inputs[unit] > 0
    for unit in range(len(out)):
        out[unit] = bias[unit]
    add_rows(out, layer, rows, scales, active)


def _encode(judge: FastJudge, scene: Scene, suit: int, hand: Bag, stack: int, pile: Bag) -> int:
    """The entry that holds this suit's encoding."""
    cards = in_suit(hand.once, suit) | in_suit(hand.twice, suit) << 13
    cards |= in_suit(pile.once, suit) << 26
    filled, last = judge.filled[suit, 0], judge.filled[suit, 1]
    for entry in range(suit * MEMORY, suit * MEMORY + min(filled, MEMORY)):
        if judge.keys[entry, 0] == cards and judge.keys[entry, 1] == stack:
            return entry

    entry = suit * MEMORY + filled % MEMORY
    judge.keys[entry, 0], judge.keys[entry, 1] = cards, stack
    judge.filled[suit, 0], judge.filled[suit, 1] = filled + 1, entry
    slots, sums, rows, scales = judge.slots[entry], judge.sums[suit], judge.rows, judge.scales
    tally = describe_suit(scene, suit, hand, stack, pile, slots)
    for index in range(TALLY_SIZE):
        judge.tallies[entry, index] = tally[index]

    terms = 0
    if filled:
        for slot in range(SUIT_SLOTS):
            rows[terms], scales[terms] = SUIT_OFFSETS[slot] + slots[slot], 1
            rows[terms + 1], scales[terms + 1] = SUIT_OFFSETS[slot] + judge.slots[last, slot], -1
            terms += 2 * (slots[slot] != judge.slots[last, slot])
    else:
        for unit in range(2 * WIDTH):
            sums[unit] = 0
        for slot in range(SUIT_SLOTS):
            rows[slot], scales[slot] = SUIT_OFFSETS[slot] + slots[slot], 1
        terms = SUIT_SLOTS
    add_rows(sums, judge.weights.suit_rows, rows, scales, terms)
    encoded = judge.encoded[entry]
    _dense(judge, sums, judge.weights.suit_layer, judge.weights.suit_bias, encoded)
    for unit in range(STAKES, 2 * WIDTH):
        encoded[unit] = max(encoded[unit], np.float32(0))
    return int(entry)


def evaluate(judge: FastJudge, scene: Scene, ending: Ending) -> float:
    """The network's value of the ending. Its slots and layers stay in the judge."""
    hand, pile = kept(ending), pile_after(scene, ending)
    weights, layers, tallies = judge.weights, judge.layers, judge.tallies
    for suit in range(4):
        judge.entries[suit] = _encode(judge, scene, suit, hand, ending.melds[suit], pile)
    a, b, c, d = judge.entries[0], judge.entries[1], judge.entries[2], judge.entries[3]
    for unit in range(CONTEXT):
        layers[unit] = 0
    add_rows(layers[:CONTEXT], judge.encoded, judge.entries, judge.ones, 4)
    sums = judge.rows
    for index in range(TALLY_SIZE):
        sums[index] = tallies[a, index] + tallies[b, index] + tallies[c, index] + tallies[d, index]
    tally = Tally(sums[0], sums[1], sums[2], sums[3], sums[4], sums[5])

    slots = describe_table(scene, ending, tally)
    for slot in range(TABLE_SLOTS):
        judge.table_slots[slot] = slots[slot]
        judge.rows[slot] = TABLE_OFFSETS[slot] + slots[slot]
    summary, context, payouts = layers[:STAKES], layers[CONTEXT:PAYOUTS], layers[PAYOUTS:]
    add_rows(summary, weights.table_rows, judge.rows, judge.ones, TABLE_SLOTS)
    _dense(judge, summary, weights.context_layer, weights.context_bias, context)
    _dense(judge, context, weights.payout_layer, weights.payout_bias, payouts)
    units = np.float32(0)
    for unit in range(WIDTH):
        units += payouts[unit] * layers[STAKES + unit]
        units += max(context[unit], np.float32(0)) * weights.rest[unit]
    return tally.our_points - tally.their_points + POINTS_PER_UNIT * float(units)


def appraise_fast(judge: FastJudge, scene: Scene, endings: list[Ending]) -> list[float]:
    values = [0.0] * len(endings)
    for index, ending in enumerate(endings):
        if ends_hand(scene, ending):
            values[index] = final_margin(scene, ending)
        else:
            values[index] = evaluate(judge, scene, ending)
            if judge.noise[0]:
                values[index] += judge.noise[0] * np.random.standard_normal()
    return values
