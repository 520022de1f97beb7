"""Fitting the network to its lessons: backpropagation and AdamW."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from bots.mind import features
from bots.mind.features import RANK_CATEGORIES, RANK_SLOTS
from bots.mind.network import WIDTH, Matrix, Vector, Weights

from .compiler import Function
from .fast_judge import SUIT_SLOTS
from .kernels import add_rows
from .selfplay import Bytes

Floats = NDArray[np.float32]

WEIGHT_DECAY = 0.02
TOTAL_EMPHASIS = 0.5
"""How much the error of the whole value counts, beside the errors of its parts."""

_SUIT_OFFSETS = np.array(features.SUIT_OFFSETS)
_TABLE_OFFSETS = np.array(features.TABLE_OFFSETS)
_kernel: Callable[[Function], Function] = numba.njit(nogil=True, fastmath=True, error_model="numpy")


def aligned(values: NDArray[Any]) -> Any:
    """A float32 copy that begins on a cache line."""
    room = np.empty(values.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    copy = room[start : start + values.size].reshape(values.shape)
    copy[...] = values
    return copy


def random_weights(random: np.random.Generator) -> Weights:
    def normal(deviation: float, *shape: int) -> Any:
        return aligned(random.normal(0, deviation, shape))

    return Weights(
        suit_rows=normal(0.03, sum(features.SUIT_SLOTS), 2 * WIDTH),
        suit_layer=normal(0.08, 2 * WIDTH, 2 * WIDTH),
        suit_bias=normal(0, 2 * WIDTH),
        table_rows=normal(0.03, sum(features.TABLE_SLOTS), WIDTH),
        context_layer=normal(0.15, WIDTH, WIDTH),
        context_bias=normal(0, WIDTH),
        payout_layer=normal(0.02, WIDTH, WIDTH),
        payout_bias=aligned(np.resize([0.1, -0.1], WIDTH)),
        rest=normal(0.02, WIDTH),
    )


@_kernel
def sum_rows(table: Matrix, slots: Bytes, offsets: NDArray[np.int64]) -> Floats:
    sums = np.zeros((len(slots), table.shape[1]), np.float32)
    rows, ones = offsets.copy(), np.ones(len(offsets), np.float32)
    for sample in range(len(slots)):
        for slot in range(len(offsets)):
            rows[slot] = offsets[slot] + slots[sample, slot]
        add_rows(sums[sample], table, rows, ones, len(rows))
    return sums


@_kernel
def share_out(errors: Matrix, slots: Bytes, offsets: NDArray[np.int64], gradient: Matrix) -> None:
    """The gradient of `sum_rows`: each row gets the errors of the samples that used it."""
    samples, ones = np.empty((256, len(slots)), np.int64), np.ones(len(slots), np.float32)
    for slot in range(len(offsets)):
        used = np.zeros(256, np.int64)
        for sample in range(len(slots)):
            category = slots[sample, slot]
            samples[category, used[category]] = sample
            used[category] += 1
        for category in range(256):
            if used[category]:
                row = gradient[offsets[slot] + category]
                add_rows(row, errors, samples[category], ones, used[category])


@_kernel
def adam(values: Vector, gradient: Vector, moments: Matrix, rate: float, decay: float) -> None:
    one, step, kept = np.float32(1), np.float32(rate), np.float32(1 - rate * decay)
    fast, slow, tiny = np.float32(0.1), np.float32(0.002), np.float32(1e-12)
    means, squares = moments[0], moments[1]
    for index in range(len(values)):
        # The tiny term keeps unused rows clear of denormal numbers, which are slow.
        slope = gradient[index] + tiny
        means[index] = (one - fast) * means[index] + fast * slope
        squares[index] = (one - slow) * squares[index] + slow * slope * slope
        values[index] = kept * values[index] - step * means[index] / np.sqrt(squares[index] + tiny)


def gradients(weights: Weights, slots: Bytes, lessons: Floats) -> tuple[Weights, float]:
    """The gradient of the squared errors, and the mean squared error of the whole value."""
    size, half = len(slots), WIDTH // 2
    suit_slots = slots[:, : 4 * SUIT_SLOTS].reshape(4 * size, SUIT_SLOTS)
    table_slots = np.ascontiguousarray(slots[:, 4 * SUIT_SLOTS :])
    hidden = np.maximum(sum_rows(weights.suit_rows, suit_slots, _SUIT_OFFSETS), 0)
    encoded = (hidden @ weights.suit_layer + weights.suit_bias).reshape(size, 4, 2 * WIDTH)
    stakes = np.maximum(encoded[:, :, WIDTH:], 0).reshape(size, 4, 2, half)
    table = sum_rows(weights.table_rows, table_slots, _TABLE_OFFSETS)
    summary = np.maximum(encoded[:, :, :WIDTH].sum(axis=1) + table, 0)
    context = np.maximum(summary @ weights.context_layer + weights.context_bias, 0)
    payouts = (context @ weights.payout_layer + weights.payout_bias).reshape(size, 2, half)
    by_suit = np.einsum("nstk,ntk->nts", stakes, payouts).reshape(size, 8)

    errors = np.column_stack((by_suit, context @ weights.rest)) - lessons
    total_errors = errors.sum(axis=1, keepdims=True)
    errors = (errors + TOTAL_EMPHASIS * total_errors) / size
    suit_errors, rest_errors = errors[:, :8].reshape(size, 2, 4), errors[:, 8]

    d_payouts = np.einsum("nts,nstk->ntk", suit_errors, stakes).reshape(size, WIDTH)
    d_context = d_payouts @ weights.payout_layer.T + np.outer(rest_errors, weights.rest)
    d_context *= context > 0
    d_summary = (d_context @ weights.context_layer.T) * (summary > 0)
    d_stakes = np.einsum("nts,ntk->nstk", suit_errors, payouts) * (stakes > 0)
    encoded[:, :, :WIDTH] = d_summary[:, None]
    encoded[:, :, WIDTH:] = d_stakes.reshape(size, 4, WIDTH)
    d_encoded = encoded.reshape(4 * size, 2 * WIDTH)
    d_hidden = d_encoded @ weights.suit_layer.T
    d_hidden *= hidden > 0

    slopes = Weights(
        suit_rows=np.zeros_like(weights.suit_rows),
        suit_layer=hidden.T @ d_encoded,
        suit_bias=d_encoded.sum(axis=0),
        table_rows=np.zeros_like(weights.table_rows),
        context_layer=summary.T @ d_context,
        context_bias=d_context.sum(axis=0),
        payout_layer=context.T @ d_payouts,
        payout_bias=d_payouts.sum(axis=0),
        rest=rest_errors @ context,
    )
    share_out(d_hidden, suit_slots, _SUIT_OFFSETS, slopes.suit_rows)
    share_out(d_summary, table_slots, _TABLE_OFFSETS, slopes.table_rows)
    return slopes, float(np.square(total_errors).mean())


def _by_rank(suit_rows: Matrix) -> Floats:
    return suit_rows[: RANK_SLOTS * RANK_CATEGORIES].reshape(2, 13, -1)


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.moments = [np.zeros((2, array.size), np.float32) for array in weights]
        self.rank_moments = np.zeros((2, _by_rank(weights.suit_rows)[:, 0].size), np.float32)

    def step(self, slots: Bytes, lessons: Floats, rate: float) -> float:
        slopes, error = gradients(self.weights, slots, lessons)
        for array, slope, moments in zip(self.weights, slopes, self.moments, strict=True):
            adam(array.reshape(-1), slope.reshape(-1), moments, rate, WEIGHT_DECAY)
        # What is true of one rank is mostly true of the others, so they also take a step together.
        slope = _by_rank(slopes.suit_rows).sum(axis=1).reshape(-1)
        shared = np.zeros_like(slope)
        adam(shared, slope, self.rank_moments, rate / 2, 0.0)
        _by_rank(self.weights.suit_rows)[...] += shared.reshape(2, 1, -1)
        return error
