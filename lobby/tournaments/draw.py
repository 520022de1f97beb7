"""Who meets whom in a round. It is plain Python: entrants are numbers above 0.

Each round is the cheapest matching, where meeting again costs far more than distance in the
standings. A matching is tried against the rounds to come, so that it does not force a repeat later.
That one method gives an all-play-all where the rounds allow it, and otherwise Swiss.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from ..seating.mixing import cheapest_pairs

NOBODY = 0
"""Meeting it is a bye, or a computer filling in."""

REPEAT = 10**9
NEVER = 1000
"""In repeats."""
ROUNDS_AHEAD = 4
"""With more left than this, there is in practice always a way through."""
MOST_TRIES, PAIRS_PRICED = 100, 40_000
"""A large field gets fewer tries, and needs none."""

T = TypeVar("T")
Pair: TypeAlias = tuple[int, int]
Side: TypeAlias = tuple[int, ...]


def pair(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)


@dataclass
class Past:
    opposed: Counter[Pair] = field(default_factory=Counter)
    partnered: Counter[Pair] = field(default_factory=Counter)
    had_bye: set[int] = field(default_factory=set)
    kept_apart: set[Pair] = field(default_factory=set)

    def add_table(self, ours: Side, theirs: Side) -> None:
        self.opposed.update(pair(*each) for each in product(ours, theirs))
        self.partnered.update(pair(*side) for side in (ours, theirs) if len(side) == 2)

    def add_bye(self, entrant: int) -> None:
        self.had_bye.add(entrant)
        for times in (self.opposed, self.partnered):
            times[NOBODY, entrant] += 1


class Draw(NamedTuple):
    tables: list[tuple[Side, Side]]
    """The leaders' first."""
    byes: list[int]


def draw_opponents(
    ranked: Sequence[int], past: Past, to_come: int, byes: bool, chance: Random
) -> Draw:
    """For single players or fixed pairs, the best first, with so many rounds after this one."""
    items = [*ranked, *[NOBODY] * (len(ranked) % 2)]
    rank = {entrant: at for at, entrant in enumerate(items)}
    tries = _tries(
        items, past.opposed, past, lambda a, b: (rank[a] - rank[b]) ** 2, to_come, chance
    )
    pairs = _best(tries)
    resting = [one for one, other in pairs if byes and other == NOBODY and one not in past.had_bye]
    return Draw([((one,), (other,)) for one, other in pairs if one not in resting], resting)


def draw_partners(
    ranked: Sequence[int], past: Past, to_come: int, byes: bool, chance: Random
) -> Draw:
    """For partners who change. Sides that are near in the standings then meet."""
    over, rank = len(ranked) % 4, {entrant: at for at, entrant in enumerate([*ranked, NOBODY])}
    rests = byes and len(ranked) > 4 and len(set(ranked) - past.had_bye) >= over
    items = [*ranked, *[NOBODY] * (over if rests else -over % 4)]
    partnered = past.partnered.copy()
    partnered.update({(NOBODY, entrant): NEVER for entrant in past.had_bye if rests})

    def times_met(ours: Side, theirs: Side) -> int:
        pairs = (pair(*each) for each in product(ours, theirs) if NOBODY not in each)
        return sum(
            past.opposed[p] + past.partnered[p] + NEVER * (p in past.kept_apart) for p in pairs
        )

    def cost(ours: Side, theirs: Side) -> int:
        distance = sum(rank[each] for each in ours) - sum(rank[each] for each in theirs)
        return REPEAT * times_met(ours, theirs) + distance**2

    def draws() -> Iterator[tuple[int, Draw]]:
        def opposed(one: int, other: int) -> int:
            return len(items) ** 2 * past.opposed[pair(one, other)] + chance.randrange(len(items))

        for foreseen, pairs in _tries(items, partnered, past, opposed, to_come, chance):
            resting = [one for one, other in pairs if rests and other == NOBODY]
            sides: list[Side] = [each for each in pairs if each[0] not in resting]
            tables = cheapest_pairs(sides, cost)
            yield (
                REPEAT * foreseen + sum(times_met(*table) for table in tables),
                Draw(tables, resting),
            )

    return _best(draws())


def _tries(
    items: list[int],
    times: Counter[Pair],
    past: Past,
    distance: Callable[[int, int], int],
    to_come: int,
    chance: Random,
) -> Iterator[tuple[int, list[Pair]]]:
    """Matchings with the fewest repeats, each less orderly than the last, and the repeats that
    were then met with in the rounds to come."""
    everyone = {pair(*each) for each in combinations(items, 2)}
    barred = dict.fromkeys([*past.kept_apart, (NOBODY, NOBODY)], NEVER)
    times = times + Counter(barred)
    least = min(times[each] for each in everyone)
    unmet = Counter(item for each in everyone if times[each] == least for item in each)
    choices = min(unmet[item] for item in items)
    # While each may still meet half of the others, a round with no repeat exists: Dirac's theorem.
    is_safe = choices - min(to_come, ROUNDS_AHEAD) >= len(items) / 2
    ahead = 0 if is_safe else min(to_come, ROUNDS_AHEAD, choices - 1)
    for number in range(min(MOST_TRIES, max(3, PAIRS_PRICED // len(items) ** 2))):
        disorder = 1 + number * len(items) ** 2 // 10
        pairs = _match(items, times, distance, disorder, chance)
        later, foreseen, last = times.copy(), 0, pairs
        for _ in range(ahead):
            later.update(pair(*each) for each in last)
            last = _match(items, later, lambda one, other: 0, 1000, chance)
            foreseen += sum(later[pair(*each)] - least for each in last)
        yield foreseen, pairs


def _match(
    items: list[int],
    times: Counter[Pair],
    distance: Callable[[int, int], int],
    disorder: int,
    chance: Random,
) -> list[Pair]:
    def cost(one: int, other: int) -> int:
        return REPEAT * times[pair(one, other)] + distance(one, other) + chance.randrange(disorder)

    return cheapest_pairs(items, cost)


def _best(tries: Iterable[tuple[int, T]]) -> T:
    """The first with no fault, or else the first with the fewest."""
    seen = []
    for faults, found in tries:
        if not faults:
            return found
        seen.append((faults, found))
    return min(seen, key=lambda each: each[0])[1]
