"""Putting people in twos at the least cost in all, such as the fewest who have met before."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeVar

import rustworkx

T = TypeVar("T")


def cheapest_pairs(items: Sequence[T], cost: Callable[[T, T], int]) -> list[tuple[T, T]]:
    """Of an even number of items. Each pair, and the list, keep the items' order."""
    costs = {(a, b): cost(items[a], items[b]) for a, b in combinations(range(len(items)), 2)}
    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[T, int] = rustworkx.PyGraph()
    graph.add_nodes_from(items)
    graph.add_edges_from([(a, b, ceiling - each) for (a, b), each in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(items[a], items[b]) for a, b in sorted(map(sorted, found))]
