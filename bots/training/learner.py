"""Fitting the network to its lessons: autograd for the gradient, and AdamW."""

from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd import value_and_grad
from autograd.extend import defvjp, primitive

from bots.mind.engine.features.groups import GROUP_SLOTS
from bots.mind.engine.features.suits import RANK_CATEGORIES, RANK_SLOTS
from bots.mind.engine.melds import GROUPS
from bots.mind.engine.network import WIDTH, Floats, Rows, Weights, encode, foresee, paid

from . import kernels
from .compiler import compiled
from .lessons import REST, TURNS

WEIGHT_DECAY = 0.02
TOTAL_EMPHASIS = 0.5
"""How much the error of the whole value counts, beside the errors of its parts."""

# autograd could differentiate `network.sum_rows` as it stands, but far more slowly.
_sum_rows = primitive(compiled(kernels.sum_rows))
_share_out = compiled(kernels.share_out)
defvjp(_sum_rows, lambda _, table, rows: lambda errors: _share_out(errors, rows, len(table)))


def predict(weights: Weights, rows: Rows) -> Any:
    """The network's answer for each afterstate, part by part."""
    size, split = len(rows), GROUPS * GROUP_SLOTS
    group_rows, table_rows = rows[:, :split].reshape(-1, GROUP_SLOTS), rows[:, split:].copy()
    summaries, stakes = encode(weights, _sum_rows(weights.group_rows, group_rows))
    pooled = summaries.reshape(size, GROUPS, WIDTH).sum(axis=1)
    payouts, rest, turns = foresee(weights, pooled, _sum_rows(weights.table_rows, table_rows))
    by_team = 2, WIDTH // 2
    parts = paid(stakes.reshape(size, GROUPS, *by_team), payouts.reshape(size, 1, *by_team))
    return anp.concatenate((parts.reshape(size, REST), rest[:, None], turns[:, None]), axis=1)


def loss(arrays: list[Floats], rows: Rows, lessons: Floats) -> Any:
    errors = predict(Weights(*arrays), rows) - lessons
    whole = errors[:, :TURNS].sum(axis=1)
    return ((errors * errors).sum() + TOTAL_EMPHASIS * (whole * whole).sum()) / (2 * len(rows))


@compiled
def _adam(values: Floats, gradient: Floats, moments: Floats, rate: float, decay: float) -> None:
    one, step, kept = np.float32(1), np.float32(rate), np.float32(1 - rate * decay)
    fast, slow, tiny = np.float32(0.1), np.float32(0.002), np.float32(1e-12)
    means, squares = moments[0], moments[1]
    for index in range(len(values)):
        # The tiny term keeps unused rows clear of denormal numbers, which are slow.
        slope = gradient[index] + tiny
        means[index] = (one - fast) * means[index] + fast * slope
        squares[index] = (one - slow) * squares[index] + slow * slope * slope
        values[index] = kept * values[index] - step * means[index] / np.sqrt(squares[index] + tiny)


def _by_rank(group_rows: Floats) -> Floats:
    return group_rows[: RANK_SLOTS * RANK_CATEGORIES].reshape(2, 13, -1)


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        sizes = [array.size for array in (*weights, _by_rank(weights.group_rows)[:, 0])]
        self.moments = [np.zeros((2, size), np.float32) for size in sizes]

    def step(self, rows: Rows, lessons: Floats, rate: float) -> float:
        """Learn from one batch, and return its loss."""
        error, slopes = value_and_grad(loss)(list(self.weights), rows, lessons)
        for array, slope, moments in zip(self.weights, slopes, self.moments, strict=False):
            _adam(array.reshape(-1), slope.reshape(-1), moments, rate, WEIGHT_DECAY)
        # What is true of one rank is mostly true of the others, so they also take a step together.
        slope = _by_rank(slopes[0]).sum(axis=1).reshape(-1)
        shared = np.zeros_like(slope)
        _adam(shared, slope, self.moments[-1], rate / 2, 0.0)
        _by_rank(self.weights.group_rows)[...] += shared.reshape(2, 1, -1)
        return float(error)
