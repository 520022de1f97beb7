"""Valuing the endings of a turn. They differ in few groups, so each group is encoded only once."""

from typing import NamedTuple, TypeAlias

import numpy as np

from .bags import ALL_RANKS, Bag
from .features.groups import GROUP_SLOTS, describe_group
from .features.shared import NO_TALLY, Tally, added
from .features.table import describe_table
from .features.threes import banked_threes
from .manners import price_of
from .melds import GROUPS, NO_MELDS, SETS
from .network import (
    POINTS_PER_UNIT,
    TURNS_PER_UNIT,
    WIDTH,
    Floats,
    Weights,
    encode,
    foresee,
    paid,
    store,
    sum_rows,
)
from .scene import (
    WILL_DRAW,
    Ending,
    Scene,
    charge_of,
    ends_hand,
    goes_out,
    kept,
    pile_after,
    turns_for_nobody_out,
)
from .scoring import final_margin

ROOM = 2048
"""For so many encoded groups. A turn that needs more starts afresh."""
UNOPENED = 60.0
"""The cost of an opening still to make. The network takes every meld to be free to lay."""

Key: TypeAlias = tuple[int, int, int, int, int]


class Judge(NamedTuple):
    """Good for one seat's scenes in one turn, until it sees a new card."""

    weights: Weights
    blur: float
    """The deviation of an error added to values, with which self-play explores."""
    places: dict[Key, int]
    """Where the three fields below have each group."""
    tallies: list[Tally]
    summaries: Floats
    stakes: Floats


class Choice(NamedTuple):
    ending: Ending
    value: float
    """The expected final score difference of the hand."""
    worth: float
    """The value less the charge for the seat's turns to come."""
    merit: float
    """The worth less the price that manners put on the ending."""


def new_judge(weights: Weights, blur: float) -> Judge:
    summaries, stakes = np.empty((ROOM, WIDTH), np.float32), np.empty((ROOM, WIDTH), np.float32)
    # The first entry is never asked for. It tells numba the types.
    return Judge(weights, blur, {(-1, 0, 0, 0, 0): 0}, [NO_TALLY], summaries, stakes)


def _key(scene: Scene, group: int, hand: Bag, stack: int, pile: Bag, fresh: int) -> Key:
    """All that the group's description depends on, within a turn."""
    if group == SETS:
        # Any card bears on the sets, so where the game has them they get a fresh key each time.
        return group, fresh if scene.rules.set_ranks else 0, 0, 0, 0
    mask = ALL_RANKS << 13 * group
    return group, stack, hand.once & mask, hand.twice & mask, pile.once & mask


def weigh(judge: Judge, scene: Scene, endings: list[Ending]) -> list[Choice]:
    """Each ending with its value. There is at least one."""
    weights, _, places, tallies, summaries, stakes = judge
    if len(tallies) + GROUPS * len(endings) > ROOM:
        places.clear()
        tallies.clear()
    first_new = len(tallies)
    picks, banked, group_rows, table_rows = [0][:0], [0][:0], [0][:0], [0][:0]
    for ending in endings:
        hand, pile, tally = kept(ending), pile_after(scene, ending), NO_TALLY
        for group in range(GROUPS):
            key = _key(scene, group, hand, ending.melds[group], pile, len(tallies))
            if key not in places:
                places[key] = len(tallies)
                tallies.append(describe_group(scene, group, hand, ending.melds, pile, group_rows))
            picks.append(places[key])
            tally = added(tally, tallies[picks[-1]])
        describe_table(scene, ending, tally, table_rows)
        banked.append(tally.our_points - tally.their_points)

    if group_rows:
        sums = sum_rows(weights.group_rows, np.array(group_rows).reshape(-1, GROUP_SLOTS))
        new_summaries, new_stakes = encode(weights, sums)
        store(summaries, first_new, new_summaries)
        store(stakes, first_new, new_stakes)
    groups = np.array(picks).reshape(-1, GROUPS)
    table_sums = sum_rows(weights.table_rows, np.array(table_rows).reshape(len(endings), -1))
    payouts, rest, turns = foresee(weights, sum_rows(summaries, groups), table_sums)
    units = paid(sum_rows(stakes, groups), payouts) + rest

    choices, threes = [], banked_threes(scene)
    for index, ending in enumerate(endings):
        if ends_hand(scene, ending):
            value = final_margin(scene, ending)
            fine = 0 if goes_out(scene, ending) else turns_for_nobody_out(scene)
            worth = value - charge_of(scene) * fine
        else:
            value = banked[index] + threes + POINTS_PER_UNIT * float(units[index])
            if scene.opening and ending.melds == NO_MELDS:
                value -= UNOPENED
            worth = value - charge_of(scene) * TURNS_PER_UNIT * max(0.0, float(turns[index]))
            if judge.blur:
                worth += judge.blur * np.random.standard_normal()
        price = 0.0 if ending.discard == WILL_DRAW else price_of(scene, ending)
        choices.append(Choice(ending, value, worth, worth - price))
    return choices


def best_of(choices: list[Choice]) -> Choice:
    """The first of those with the most merit."""
    best = choices[0]
    for choice in choices:
        if choice.merit > best.merit:
            best = choice
    return best
