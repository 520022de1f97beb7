"""Moves come first: the more people are connected, the more slowly other work may come."""

from collections import Counter
from collections.abc import Hashable

PEOPLE_FOR_AN_EQUAL_REST, LONGEST_REST_SECONDS = 40, 2.0

sockets_of: Counter[Hashable] = Counter()


def rest_after(seconds_of_work: float) -> float:
    return min(seconds_of_work * len(sockets_of) / PEOPLE_FOR_AN_EQUAL_REST, LONGEST_REST_SECONDS)
