"""Compiled hands of Hard against Hard, and the lessons that the network draws from them."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import isfunction
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from bots.mind import bags, features, network
from bots.mind.bags import NO_CARD
from bots.mind.network import POINTS_PER_UNIT, WIDTH, Matrix
from bots.mind.scene import WILL_DRAW, Ending, Scene, after_taking, time_is_short
from bots.mind.search import best_ending, gain_by_taking
from bots.mind.shapes import worth_of

from . import fast_judge, table
from .compiler import Compiler, Grid, Row
from .fast_judge import PAYOUTS, STAKES, SUIT_SLOTS, TABLE_SLOTS, FastJudge, evaluate, forget
from .kernels import count_bits
from .table import (
    OVER,
    TURN,
    Table,
    after_morto,
    deal,
    draw,
    may_take,
    play_out,
    scene_of,
    score,
    take,
)

Bytes: TypeAlias = np.ndarray[tuple[int, int], np.dtype[np.uint8]]

AnyJudge: TypeAlias = Any
"""A `FastJudge`, which the compiled search takes where its source names a `Judge`."""

PARTS = 9
"""Of a value: our points in each suit, theirs (negative) in each suit, and the rest."""
SLOTS = 4 * SUIT_SLOTS + TABLE_SLOTS
MOST_ENDINGS = 1024
"""Far more than any hand has; one that reaches it is abandoned."""
EXPLORING, EXPLORATION_NOISE = 0.06, 12.0
"""The share of turns whose values are blurred, and by how many points."""


class Style(NamedTuple):
    seed: int = 0
    """For exploring; 0 plays its best."""
    greed: float = 0.0
    """How many points too well team 1 likes the pile."""
    decay: float = 0.0
    """The λ of TD(λ)."""


class Diary(NamedTuple):
    """One hand's afterstates, in order."""

    turns: Grid
    """The seat, whether it took the pile, and the ending's fields, flat."""
    slots: Bytes
    banked: Matrix
    values: Matrix
    """By part, in points. After `play_hand` these are the lessons: what the network should say."""


def new_diary() -> Diary:
    return Diary(
        np.zeros((MOST_ENDINGS, 10), np.int64),
        np.zeros((MOST_ENDINGS, SLOTS), np.uint8),
        np.zeros((MOST_ENDINGS, PARTS), np.float32),
        np.zeros((MOST_ENDINGS, PARTS), np.float32),
    )


def _note(diary: Diary, line: int, judge: FastJudge, scene: Scene, ending: Ending) -> None:
    """Write down the ending's slots, and its value part by part."""
    rest = evaluate(judge, scene, ending)
    for suit in range(4):
        entry = judge.entries[suit]
        for slot in range(SUIT_SLOTS):
            diary.slots[line, suit * SUIT_SLOTS + slot] = judge.slots[entry, slot]
        for side in range(2):
            units = 0.0
            for unit in range(side * WIDTH // 2, (side + 1) * WIDTH // 2):
                units += judge.encoded[entry, STAKES + unit] * judge.layers[PAYOUTS + unit]
            banked = (1 - 2 * side) * judge.tallies[entry, side]
            diary.banked[line, 4 * side + suit] = banked
            diary.values[line, 4 * side + suit] = banked + POINTS_PER_UNIT * units
            rest -= banked + POINTS_PER_UNIT * units
    diary.values[line, PARTS - 1] = rest
    for slot in range(TABLE_SLOTS):
        diary.slots[line, 4 * SUIT_SLOTS + slot] = judge.table_slots[slot]
    turn = diary.turns[line]
    turn[1], turn[2] = scene.idle_take, ending.discard
    turn[3], turn[4], turn[5] = ending.hand
    turn[6], turn[7], turn[8], turn[9] = ending.melds


def _learn_from(diary: Diary, lines: int, table: Table, seats: int, decay: float) -> None:
    """Turn the values into λ-returns along each seat's own afterstates.

    A coming draw gets the same lesson as the ending it led to. Were it to learn that ending's
    value instead, it would lag behind the endings of a take, against which it is weighed.
    """
    for seat in range(seats):
        team = seat % 2
        rest = float(score(table, team) - score(table, 1 - team))
        for part in range(PARTS):
            side = part // 4
            outcome = rest
            if side < 2:
                outcome = (1 - 2 * side) * worth_of(table.melds[team ^ side, part % 4])
                rest -= outcome
            next_value = next_return = outcome
            for line in range(lines - 1, -1, -1):
                if diary.turns[line, 0] != seat:
                    continue
                if diary.turns[line, 2] != WILL_DRAW:
                    next_return = next_value + decay * (next_return - next_value)
                    next_value = diary.values[line, part]
                diary.values[line, part] = (
                    next_return - diary.banked[line, part]
                ) / POINTS_PER_UNIT


def play_hand(
    table: Table,
    seats: int,
    judges: tuple[AnyJudge, AnyJudge],
    diary: Diary,
    style: Style,
) -> int:
    """Play the table's deck out; how many lines of the diary that took.

    The last line is no lesson: its first two values are the teams' scores.
    """
    seed, greed, decay = style
    np.random.seed(seed)
    deal(table, seats)
    lines, lone_card, mid_turn = 0, NO_CARD, False
    while not table.state[OVER]:
        if lines + 2 > MOST_ENDINGS:
            return 0
        seat = table.state[TURN]
        judge, scene = judges[seat % 2], scene_of(table)
        judge.noise[0] = EXPLORATION_NOISE * (seed != 0 and np.random.random() < EXPLORING)
        forget(judge)
        ending, took = Ending(scene.hand, scene.ours, WILL_DRAW), False
        if not mid_turn and may_take(scene):
            plan = best_ending(judge, after_taking(scene))
            liking = greed * (seat % 2) * (not time_is_short(scene))
            liking += 2 * judge.noise[0] * np.random.standard_normal()
            took = gain_by_taking(judge, scene, plan) + liking > 0
            if took:
                scene, ending = after_taking(scene), plan.ending
                take(table)
            else:
                diary.turns[lines, 0] = seat
                _note(diary, lines, judge, scene, ending)
                lines += 1
        if not took:
            if not mid_turn:
                draw(table)
            scene = after_morto(scene_of(table), lone_card if mid_turn else NO_CARD)
            forget(judge)
            ending = best_ending(judge, scene).ending
        diary.turns[lines, 0] = seat
        _note(diary, lines, judge, scene, ending)
        lines += 1
        play_out(table, ending)
        lone_card, mid_turn = scene.lone_card, ending.discard == NO_CARD
    _learn_from(diary, lines - 1, table, seats, decay)
    diary.values[lines - 1, 0], diary.values[lines - 1, 1] = score(table, 0), score(table, 1)
    return lines


HandPlayer: TypeAlias = Callable[[Table, int, tuple[FastJudge, FastJudge], Diary, Style], int]


def new_compiler(stand_ins: Mapping[Any, Any]) -> Compiler:
    """A compiler for `play_hand`, in which the search consults the fast judge."""
    fast = {
        bags.count: count_bits,
        features.Slots: Row,
        network.Judge: FastJudge,
        AnyJudge: FastJudge,
        network.appraise: fast_judge.appraise_fast,
    }
    borrowers: set[Any] = {features.describe_suit, _note, _learn_from}.union(
        filter(isfunction, [*vars(fast_judge).values(), *vars(table).values()])
    )
    return Compiler({**fast, **stand_ins}, borrowers - {fast_judge.appraise_fast})


@cache
def compiled_play_hand() -> HandPlayer:
    return new_compiler({}).compile(play_hand)
