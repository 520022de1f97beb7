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

REPEAT = 10**12
NEWCOMER_LEFT_OVER = REPEAT // 1000
NEVER = 1000
"""In repeats."""
PARTNERS_AGAIN, OPPONENTS_AGAIN, SAME_TABLE_AGAIN = 400, 20, 1
ROUNDS_AHEAD = 4
"""With more left than this, there is in practice always a way through."""
MOST_TRIES, PAIRS_PRICED = 100, 40_000
"""A large field gets fewer tries, and needs none."""
SWAPS_FOR_EACH_SEAT = 30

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
    matcher = _Matcher(items, past.opposed, past, to_come, chance)
    tries = matcher.tries(lambda one, other: (rank[one] - rank[other]) ** 2)
    pairs = _best((matcher.repeats_after(pairs), pairs) for pairs in tries)
    resting = [one for one, other in pairs if byes and other == NOBODY and one not in past.had_bye]
    return Draw([((one,), (other,)) for one, other in pairs if one not in resting], resting)


def draw_partners(
    ranked: Sequence[int], past: Past, to_come: int, byes: bool, chance: Random
) -> Draw:
    """For partners who change. Sides that are near in the standings then meet."""
    over, rank = len(ranked) % 4, {entrant: at for at, entrant in enumerate([*ranked, NOBODY])}
    rests = byes and len(ranked) > 4 and len(set(ranked) - past.had_bye) >= over
    items = [*ranked, *[NOBODY] * (over if rests else -over % 4)]
    partnered = past.partnered + Counter({(NOBODY, each): NEVER for each in past.had_bye if rests})
    matcher = _Matcher(items, partnered, past, to_come, chance)
    as_partners, as_opponents = _prices(past, matcher.times, matcher.least)

    def repeats(seats: Sequence[int]) -> int:
        a, b, c, d = seats
        opposed = sum(as_opponents[pair(*each)] for each in product((a, b), (c, d)))
        return as_partners[pair(a, b)] + as_partners[pair(c, d)] + opposed

    def cost(ours: Side, theirs: Side) -> int:
        distance = sum(rank[each] for each in ours) - sum(rank[each] for each in theirs)
        return REPEAT * repeats((*ours, *theirs)) + distance**2

    def draws() -> Iterator[tuple[int, Draw]]:
        for pairs in matcher.tries(lambda a, b: len(items) ** 2 * past.opposed[pair(a, b)], 1):
            resting = [one for one, other in pairs if rests and other == NOBODY]
            sides: list[Side] = [each for each in pairs if each[0] not in resting]
            tables = [[*ours, *theirs] for ours, theirs in cheapest_pairs(sides, cost)]
            _swap_away_repeats(tables, repeats, chance)
            pairs = [pair(*table[at : at + 2]) for table in tables for at in (0, 2)]
            foreseen = matcher.repeats_after([*pairs, *((NOBODY, each) for each in resting)])
            drawn = Draw([(tuple(table[:2]), tuple(table[2:])) for table in tables], resting)
            yield PARTNERS_AGAIN * foreseen + sum(map(repeats, tables)), drawn

    return _best(draws())


def _prices(
    past: Past, partnered: Counter[Pair], least: int
) -> tuple[Counter[Pair], Counter[Pair]]:
    """What it costs to seat each two as partners, and as opponents. Facing a computer is free."""
    as_partners, as_opponents = Counter[Pair](), Counter[Pair]()
    for each in {*partnered, *past.opposed}:
        as_partners[each] = PARTNERS_AGAIN * max(0, partnered[each] - least)
        if NOBODY not in each:
            as_partners[each] += SAME_TABLE_AGAIN * past.opposed[each]
            as_opponents[each] = OPPONENTS_AGAIN * past.opposed[each]
            as_opponents[each] += SAME_TABLE_AGAIN * past.partnered[each]
            as_opponents[each] += PARTNERS_AGAIN * NEVER * (each in past.kept_apart)
    return as_partners, as_opponents


def _swap_away_repeats(
    tables: list[list[int]], repeats: Callable[[Sequence[int]], int], chance: Random
) -> None:
    """Partners were matched with no thought of opponents. Keep any swap that does no harm."""
    costs = list(map(repeats, tables))
    for _ in range(SWAPS_FOR_EACH_SEAT * 4 * len(tables)):
        if not any(costs):
            return
        here, there = chance.choices(range(len(tables)), costs)[0], chance.randrange(len(tables))
        after = {at: list(tables[at]) for at in (here, there)}
        one, other = chance.randrange(4), chance.randrange(4)
        after[here][one], after[there][other] = after[there][other], after[here][one]
        new_costs = {at: repeats(table) for at, table in after.items()}
        if sum(new_costs.values()) <= sum(costs[at] for at in after):
            for at in after:
                tables[at], costs[at] = after[at], new_costs[at]


class _Matcher:
    """Puts the items in twos, given how many `times` each two have been so before."""

    def __init__(
        self, items: list[int], times: Counter[Pair], past: Past, to_come: int, chance: Random
    ) -> None:
        self.items, self.chance = items, chance
        self.times = times + Counter(dict.fromkeys([*past.kept_apart, (NOBODY, NOBODY)], NEVER))
        self.newcomers = set(items) - {item for each in past.opposed for item in each}
        everyone = {pair(*each) for each in combinations(items, 2)}
        self.least = min(self.times[each] for each in everyone)
        unmet = Counter(
            item for each in everyone if self.times[each] == self.least for item in each
        )
        choices, ahead = min(unmet[item] for item in items), min(to_come, ROUNDS_AHEAD)
        # While each may still meet half of the others, there is a round with no repeat: Dirac.
        self.ahead = 0 if choices - ahead >= len(items) / 2 else min(ahead, choices - 1)

    def tries(self, distance: Callable[[int, int], int], first: int = 0) -> Iterator[list[Pair]]:
        """Matchings with the fewest repeats, each less orderly than the last."""

        def cost(one: int, other: int) -> int:
            is_unkind = other == NOBODY and one in self.newcomers
            return distance(one, other) + NEWCOMER_LEFT_OVER * is_unkind

        size = len(self.items) ** 2
        for number in range(min(MOST_TRIES, max(3, PAIRS_PRICED // size))):
            yield self._match(self.times, cost, disorder=1 + (first + number) * size // 10)

    def repeats_after(self, pairs: list[Pair]) -> int:
        """In one way, taken at random, through the rounds that would follow these pairs."""
        later, repeats = self.times.copy(), 0
        for _ in range(self.ahead):
            later.update(pair(*each) for each in pairs)
            pairs = self._match(later, lambda one, other: 0, disorder=1000)
            repeats += sum(later[pair(*each)] - self.least for each in pairs)
        return repeats

    def _match(
        self, times: Counter[Pair], distance: Callable[[int, int], int], disorder: int
    ) -> list[Pair]:
        def cost(one: int, other: int) -> int:
            noise = self.chance.randrange(disorder)
            return REPEAT * times[pair(one, other)] + distance(one, other) + noise

        return cheapest_pairs(self.items, cost)


def _best(tries: Iterable[tuple[int, T]]) -> T:
    """The first with no fault, or else the first with the fewest."""
    seen = []
    for faults, found in tries:
        if not faults:
            return found
        seen.append((faults, found))
    return min(seen, key=lambda each: each[0])[1]
