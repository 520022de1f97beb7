"""Who plays whom, among those waiting for one game and mode. Plain Python."""

import heapq
import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence, Set
from itertools import takewhile
from typing import NamedTuple

FIRST_REACH, REACH_A_SECOND = 100.0, 20.0
"""How far from their own rating someone's table may be, and how that grows as they wait."""


class Waiting(NamedTuple):
    rating: float
    id: int
    seconds: float
    avoids: Set[int] = frozenset()
    """Those whom they hid, and those who hid them."""
    takes_computers: bool | None = None


def tables_for(people: Sequence[Waiting], seats: int) -> Iterator[list[Waiting]]:
    """Whoever has waited longest gets the nearest in rating. Full tables come before any other."""
    free, placed = sorted(people), set[int]()
    in_turn = sorted(people, key=lambda person: -person.seconds)
    for with_computers in (False, True):
        if with_computers:
            free = [person for person in free if person.takes_computers is not False]
        for first in in_turn:
            if first.id in placed or (with_computers and not first.takes_computers):
                continue
            reach = math.inf if with_computers else FIRST_REACH + REACH_A_SECOND * first.seconds
            table = _gather(first, _nearest(first, free, reach), seats)
            if with_computers or len(table) == seats:
                for person in table:
                    placed.add(person.id)
                    del free[bisect_left(free, person)]
                yield table


def in_seats(table: Sequence[Waiting], seats: int) -> list[Waiting | None]:
    """Even teams, with None for a computer. The weaker people get the computers as partners."""
    by_strength: list[Waiting | None] = [*sorted(table), *[None] * (seats - len(table))]
    return [by_strength[rank] for rank in (0, 1, 3, 2)[:seats]]


def _nearest(first: Waiting, free: list[Waiting], reach: float) -> Iterator[Waiting]:
    def distance(person: Waiting) -> float:
        return abs(person.rating - first.rating)

    place = bisect_left(free, first)
    below = (free[index] for index in range(place - 1, -1, -1))
    above = (free[index] for index in range(place + 1, len(free)))
    return takewhile(lambda each: distance(each) <= reach, heapq.merge(below, above, key=distance))


def _gather(first: Waiting, candidates: Iterator[Waiting], seats: int) -> list[Waiting]:
    table = [first]
    while len(table) < seats and (person := next(candidates, None)):
        if all(other.id not in person.avoids for other in table):
            table.append(person)
    return table
