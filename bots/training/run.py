"""A training run: rounds of play and learning, with checkpoints."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np

from bots.mind.engine.network import Weights

from .hands import practise
from .league import League
from .learner import Learner
from .lessons import PARTS, ROWS_A_LINE

HANDS_PER_ROUND = 512
REPLAY = 400_000
BATCH = 512
RATE, WARMING_ROUNDS, COOLING_SHARE = 2e-4, 25, 0.6
AVERAGING = 0.07
"""How far the playing weights move towards the learner's after every tenth step."""


def learning_rate(round_number: int, rounds: int) -> float:
    """It rises while the replay fills, and falls to nearly nothing towards the end."""
    cooling = 0.03 + (1 - round_number / rounds) / COOLING_SHARE
    return RATE * min(1.0, (round_number + 1) / WARMING_ROUNDS, cooling)


class Run:
    def __init__(self, weights: Weights, network: str) -> None:
        self.network = network
        self.seed = crc32(weights.group_bias.tobytes())
        """So that a run from newer weights plays other hands."""
        self.learner = Learner(copy_of(weights))
        self.average = copy_of(weights)
        """What plays, and what is shipped."""
        self.elder = copy_of(weights)
        self.rows = np.zeros((REPLAY, ROWS_A_LINE), np.int16)
        self.lessons = np.zeros((REPLAY, PARTS), np.float32)
        self.counters = np.zeros(2, np.int64)
        """The rounds done, and the lessons ever stored."""

    @property
    def rounds_done(self) -> int:
        return int(self.counters[0])

    def _arrays(self) -> list[Any]:
        learnt = [*self.learner.weights, *self.learner.moments, *self.average, *self.elder]
        return [*learnt, self.rows, self.lessons, self.counters]

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".part.npz")
        np.savez(unfinished, self.network, self.seed, *self._arrays())
        unfinished.replace(path)

    def restore(self, path: Path) -> None:
        with np.load(path) as saved:
            network, seed, *names = saved.files
            if not np.array_equal(saved[network], self.network):
                raise ValueError("The checkpoint is of another network.")
            self.seed = int(saved[seed])
            for array, name in zip(self._arrays(), names, strict=True):
                array[...] = saved[name]

    def train(self, rounds: int) -> Iterator[float]:
        """Go on until `rounds` are done, yielding each one's mean loss."""
        while (number := self.rounds_done) < rounds:
            random = np.random.default_rng([self.seed, number])
            stored = int(self.counters[1])
            self._play(random)
            # A lesson is drawn once on average. Any oftener, and the network learns its luck.
            steps = math.ceil((self.counters[1] - stored + 1) / BATCH)
            loss = self._learn(random, steps, learning_rate(number, rounds))
            self.counters[0] += 1
            yield loss

    def _play(self, random: np.random.Generator) -> None:
        for _ in range(HANDS_PER_ROUND):
            rows, lessons = practise(League(self.average, self.elder), self.network, random)
            places = (self.counters[1] + np.arange(len(rows))) % REPLAY
            self.rows[places], self.lessons[places] = rows, lessons
            self.counters[1] += len(rows)

    def _learn(self, random: np.random.Generator, steps: int, rate: float) -> float:
        stored, loss = min(REPLAY, self.counters[1]), 0.0
        for step in range(steps):
            # Recent lessons come from better play, so they are drawn more often.
            ages = (stored * random.random(BATCH) ** 1.3).astype(np.int64)
            batch = (self.counters[1] - 1 - ages) % REPLAY
            loss += self.learner.step(self.rows[batch], self.lessons[batch], rate)
            if step % 10 == 0:
                for average, latest in zip(self.average, self.learner.weights, strict=True):
                    average += np.float32(AVERAGING) * (latest - average)
        return loss / steps


def copy_of(weights: Weights) -> Weights:
    """With each array beginning on a cache line, which makes the sums of rows faster."""
    copies = []
    for array in weights:
        room = np.empty(array.size + 16, np.float32)
        start = -room.ctypes.data % 64 // 4
        copies.append(room[start : start + array.size].reshape(array.shape))
        copies[-1][...] = array
    return Weights(*copies)


def save_weights(weights: Weights, path: Path) -> None:
    halves: dict[str, Any] = {
        name: array.astype(np.float16) for name, array in weights._asdict().items()
    }
    unfinished = path.with_suffix(".part.npz")
    np.savez_compressed(unfinished, **halves)
    unfinished.replace(path)
