"""The engine's few array operations as plain loops, which numba compiles to much faster code."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bots.mind.engine import bags, network
from bots.mind.engine.network import Floats, Rows


def count(mask: int) -> int:
    """The compiler knows this loop, and makes one instruction of it."""
    bits = 0
    while mask:
        bits, mask = bits + 1, mask & mask - 1
    return bits


def sum_rows(table: Floats, rows: Rows) -> Floats:
    width, slots = table.shape[1], rows.shape[1]
    sums = np.zeros((len(rows), width), np.float32)
    for line in range(len(rows)):
        # Four rows at a time, to write each sum less often.
        for slot in range(0, slots - 3, 4):
            a, b = rows[line, slot], rows[line, slot + 1]
            c, d = rows[line, slot + 2], rows[line, slot + 3]
            for unit in range(width):
                sums[line, unit] += (
                    table[a, unit] + table[b, unit] + table[c, unit] + table[d, unit]
                )
        for slot in range(slots - slots % 4, slots):
            a = rows[line, slot]
            for unit in range(width):
                sums[line, unit] += table[a, unit]
    return sums


def share_out(errors: Floats, rows: Rows, table_size: int) -> Floats:
    """The gradient of `sum_rows`: each row gets the errors of the lines that named it."""
    gradient = np.zeros((table_size, errors.shape[1]), np.float32)
    for line in range(len(rows)):
        for slot in range(rows.shape[1]):
            row = rows[line, slot]
            for unit in range(errors.shape[1]):
                gradient[row, unit] += errors[line, unit]
    return gradient


def dense(inputs: Floats, layer: Floats, bias: Floats) -> Floats:
    """Most inputs are below zero, and their rows of the layer are skipped."""
    outputs = np.empty((len(inputs), len(bias)), np.float32)
    active = np.zeros(len(layer) + 4, np.int64)
    scales = np.zeros(len(layer) + 4, np.float32)
    for line in range(len(inputs)):
        found = 0
        for row in range(len(layer)):
            active[found], scales[found] = row, inputs[line, row]
            found += inputs[line, row] > 0
        for spare in range(found, found + 4):
            scales[spare] = 0
        for unit in range(len(bias)):
            outputs[line, unit] = bias[unit]
        for at in range(0, found, 4):
            a, b, c, d = active[at], active[at + 1], active[at + 2], active[at + 3]
            p, q, r, s = scales[at], scales[at + 1], scales[at + 2], scales[at + 3]
            for unit in range(len(bias)):
                outputs[line, unit] += (
                    p * layer[a, unit]
                    + q * layer[b, unit]
                    + r * layer[c, unit]
                    + s * layer[d, unit]
                )
    return outputs


def relu(values: Floats) -> Floats:
    result = np.empty(values.shape, np.float32)
    for line in range(len(values)):
        for unit in range(values.shape[1]):
            result[line, unit] = max(values[line, unit], np.float32(0))
    return result


def store(table: Floats, first: int, rows: Floats) -> None:
    for line in range(len(rows)):
        for unit in range(rows.shape[1]):
            table[first + line, unit] = rows[line, unit]


def paid(stakes: Floats, payouts: Floats) -> Floats:
    units = np.empty(len(stakes), np.float32)
    for line in range(len(stakes)):
        total = np.float32(0)
        for unit in range(stakes.shape[1]):
            total += stakes[line, unit] * payouts[line, unit]
        units[line] = total
    return units


FASTER: dict[Callable[..., Any], Callable[..., Any]] = {
    bags.count: count,
    network.sum_rows: sum_rows,
    network.dense: dense,
    network.relu: relu,
    network.store: store,
    network.paid: paid,
}
