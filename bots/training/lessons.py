"""What the network should have said of each afterstate of a hand: TD(λ), part by part."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.mind.engine.bags import NO_CARD
from bots.mind.engine.features.groups import GROUP_SLOTS, describe_group
from bots.mind.engine.features.shared import NO_TALLY, added
from bots.mind.engine.features.table import TABLE_SLOTS, describe_table
from bots.mind.engine.features.threes import banked_threes
from bots.mind.engine.melds import GROUPS, group_points
from bots.mind.engine.network import POINTS_PER_UNIT, TURNS_PER_UNIT, Floats, Rows
from bots.mind.engine.scene import (
    WILL_DRAW,
    kept,
    pile_after,
    turns_for_nobody_out,
)
from bots.mind.engine.switches import Switches

from .selfplay import Players, play_hand
from .table import deal, score

REST, TURNS, PARTS = 2 * GROUPS, 2 * GROUPS + 1, 2 * GROUPS + 2
"""The parts are our points and theirs (negative) in each group, the other points, and the turns."""
ROWS_A_LINE = GROUPS * GROUP_SLOTS + len(TABLE_SLOTS)


class Diary(NamedTuple):
    """The afterstates of the seats that teach, less the hand's last, which needs no network."""

    seats: Rows
    discards: Rows
    rows: NDArray[np.int16]
    """Those of each group, then the table's."""
    banked: Floats
    """By part, in the network's units: what is counted, and so not predicted."""
    outcomes: Floats
    """By team and part, in the same units."""


def record_hand(deck: Rows, seats: int, rules: Switches, players: Players, seed: int) -> Diary:
    np.random.seed(seed)
    table = deal([int(card) for card in deck], seats, rules)
    steps = play_hand(table, players)
    last = steps.pop()
    steps = [step for step in steps if players[step.seat].teaches]
    rows, banked = [0][:0], np.zeros((len(steps), PARTS), np.float32)
    for line, (_, scene, ending) in enumerate(steps):
        hand, pile, total = kept(ending), pile_after(scene, ending), NO_TALLY
        for group in range(GROUPS):
            tally = describe_group(scene, group, hand, ending.melds, pile, rows)
            banked[line, 2 * group] = tally.our_points / POINTS_PER_UNIT
            banked[line, 2 * group + 1] = -tally.their_points / POINTS_PER_UNIT
            total = added(total, tally)
        describe_table(scene, ending, total, rows)
        banked[line, REST] = banked_threes(scene) / POINTS_PER_UNIT

    outcomes = np.zeros((2, PARTS), np.float32)
    if not table.went_out[last.seat % 2]:
        outcomes[:, TURNS] = turns_for_nobody_out(last.scene) / TURNS_PER_UNIT
    for team in range(2):
        rest = score(table, team) - score(table, 1 - team)
        for part in range(REST):
            side, group = part % 2, part // 2
            points = (1 - 2 * side) * group_points(table.melds[team ^ side], group, rules.values)[0]
            outcomes[team, part], rest = points / POINTS_PER_UNIT, rest - points
        outcomes[team, REST] = rest / POINTS_PER_UNIT
    return Diary(
        np.array([step.seat for step in steps]),
        np.array([step.ending.discard for step in steps]),
        np.array(rows, np.int16).reshape(len(steps), ROWS_A_LINE),
        banked,
        outcomes,
    )


def lessons_of(diary: Diary, predicted: Floats, decay: float) -> Floats:
    """The λ-returns along each seat's own afterstates, given what the network said of them.

    A coming draw gets the same lesson as the ending it led to. Were it to learn that ending's
    value instead, it would lag behind the endings of a take, against which it is weighed.
    """
    lessons = np.empty_like(predicted)
    for seat in range(4):
        for part in range(PARTS):
            next_value = next_return = float(diary.outcomes[seat % 2, part])
            for line in range(len(lessons) - 1, -1, -1):
                if diary.seats[line] != seat:
                    continue
                if diary.discards[line] != WILL_DRAW:
                    next_return = next_value + decay * (next_return - next_value)
                    next_value = diary.banked[line, part] + predicted[line, part]
                    if part == TURNS and diary.discards[line] != NO_CARD:
                        next_return += 1 / TURNS_PER_UNIT
                lessons[line, part] = next_return - diary.banked[line, part]
    return lessons
