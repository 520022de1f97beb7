"""A training run: rounds of self-play and learning, with checkpoints and a learning curve.

Each round plays with the weights as they stood before it, and learns meanwhile from the rounds
before. So the threads never wait on each other's results, and a run depends on its seed alone.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from bots.mind.bags import NUMBERS
from bots.mind.network import Weights
from games.rules import DECK

from .fast_judge import new_judge
from .learner import Floats, Learner, aligned, random_weights
from .selfplay import PARTS, SLOTS, Bytes, Style, compiled_play_hand, new_diary
from .table import new_table

SHIFTS, HANDS_PER_SHIFT = 8, 32
HANDS_PER_ROUND = SHIFTS * HANDS_PER_SHIFT
SHARE_OF_1V1 = 0.5
GREEDS, GREED_SHARES = (0.0, 40.0, 300.0), (0.84, 0.1, 0.06)
"""In some hands one team is too fond of the pile, as many people are. The worst teach nothing."""
LAMBDAS = {2: (0.88, 0.68), 4: (0.75, 0.5)}
"""By seats: at first, when news must travel far, and later, when noise matters more."""

REPLAY = 300_000
BATCH, STEPS_PER_ROUND = 512, 70
RATE, COOLING_SHARE = 8e-4, 0.25
AVERAGING = 0.07
"""How far the playing weights move towards the learner's after every tenth step."""

_DECK = np.array([NUMBERS[card] for card in DECK])


def learning_rate(round_number: int, rounds: int) -> float:
    """It falls slowly all along, and to nearly nothing over the last part of the run."""
    warming = min(1.0, round_number / 4)
    cooling = min(1.0, 0.03 + (1 - round_number / rounds) / COOLING_SHARE)
    return float(RATE * warming * cooling / np.sqrt(1 + round_number / 150))


def play_shift(weights: Weights, round_number: int, seed: list[int]) -> tuple[Bytes, Floats]:
    """Some hands of self-play: their afterstates' slots, and the lesson for each."""
    random, play_hand = np.random.default_rng(seed), compiled_play_hand()
    judge, table, diary = new_judge(weights), new_table(), new_diary()
    slots, lessons = [], []
    for _ in range(HANDS_PER_SHIFT):
        table.deck[:] = random.permutation(_DECK)
        seats = 2 if random.random() < SHARE_OF_1V1 else 4
        greed, (first, later) = float(random.choice(GREEDS, p=GREED_SHARES)), LAMBDAS[seats]
        decay = later + (first - later) / (1 + round_number / 100)
        style = Style(int(random.integers(1, 2**31)), greed, decay)
        lines = play_hand(table, seats, (judge, judge), diary, style)
        teams = diary.turns[: max(0, lines - 1), 0] % 2
        wanted = np.flatnonzero((teams == 0) | (greed < max(GREEDS)))
        slots.append(diary.slots[wanted])
        lessons.append(diary.values[wanted])
    return np.concatenate(slots), np.concatenate(lessons)


def duel(first: Weights, second: Weights, seats: int, deals: int) -> Floats:
    """The first network's margin on each of some fixed deals, each played from both sides."""
    random, play_hand = np.random.default_rng(seats), compiled_play_hand()
    judges, table, diary = (new_judge(first), new_judge(second)), new_table(), new_diary()
    margins = np.zeros(deals, np.float32)
    for index in range(deals):
        table.deck[:] = random.permutation(_DECK)
        for side in (0, 1):
            if lines := play_hand(table, seats, (judges[side], judges[1 - side]), diary, Style()):
                scores = diary.values[lines - 1]
                margins[index] += (scores[side] - scores[1 - side]) / 2
    return margins


@dataclass
class Run:
    seed: int
    learner: Learner
    average: Weights
    """What plays, and what is shipped."""
    slots: Bytes
    lessons: Floats
    counters: Any
    """The rounds done, and the lessons ever stored."""

    @classmethod
    def begin(cls, seed: int) -> "Run":
        weights = random_weights(np.random.default_rng(seed))
        slots, lessons = np.zeros((REPLAY, SLOTS), np.uint8), np.zeros((REPLAY, PARTS), np.float32)
        return cls(seed, Learner(weights), copy_of(weights), slots, lessons, np.zeros(2, np.int64))

    @property
    def rounds_done(self) -> int:
        return int(self.counters[0])

    def _arrays(self) -> list[Any]:
        learner = self.learner
        moments = [*learner.moments, learner.rank_moments]
        return [*learner.weights, *moments, *self.average, self.slots, self.lessons, self.counters]

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".part.npz")
        np.savez(unfinished, *self._arrays())
        unfinished.replace(path)

    def restore(self, path: Path) -> None:
        with np.load(path) as saved:
            for array, name in zip(self._arrays(), saved.files, strict=True):
                array[...] = saved[name]

    def train(self, rounds: int, threads: int) -> Iterator[float]:
        """Go on until `rounds` are done, yielding each one's mean squared error."""
        compiled_play_hand()
        with ThreadPoolExecutor(threads) as pool:
            while (number := self.rounds_done) < rounds:
                playing = copy_of(self.average)
                learning = pool.submit(self._learn, number, learning_rate(number, rounds))
                seeds = [[self.seed, number, shift] for shift in range(SHIFTS)]
                shifts = list(pool.map(partial(play_shift, playing, number), seeds))
                error = learning.result()
                for slots, lessons in shifts:
                    places = (self.counters[1] + np.arange(len(slots))) % REPLAY
                    self.slots[places], self.lessons[places] = slots, lessons
                    self.counters[1] += len(slots)
                self.counters[0] += 1
                yield error

    def _learn(self, number: int, rate: float) -> float:
        stored = min(REPLAY, self.counters[1])
        random, error = np.random.default_rng([self.seed, number, SHIFTS]), 0.0
        for step in range(1, STEPS_PER_ROUND + 1 if stored else 0):
            # Recent lessons come from better play, so they are drawn more often.
            ages = (stored * random.random(BATCH) ** 1.5).astype(np.int64)
            batch = (self.counters[1] - 1 - ages) % REPLAY
            error += self.learner.step(self.slots[batch], self.lessons[batch], rate)
            if step % 10 == 0:
                for average, latest in zip(self.average, self.learner.weights, strict=True):
                    average += np.float32(AVERAGING) * (latest - average)
        return error / STEPS_PER_ROUND


def copy_of(weights: Weights) -> Weights:
    return Weights(*map(aligned, weights))


def save_weights(weights: Weights, path: Path) -> None:
    halves: dict[str, Any] = {
        name: array.astype(np.float16) for name, array in weights._asdict().items()
    }
    unfinished = path.with_suffix(".part.npz")
    np.savez_compressed(unfinished, **halves)
    unfinished.replace(path)
