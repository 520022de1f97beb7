"""From a seat's judged decisions to what the review says of them: mistakes, and habits."""

from collections import defaultdict
from typing import Any, NotRequired, TypedDict, cast

from games.rules import View

from .facts import Reason, is_concrete
from .judging import BLUNDERS, NOISE, Decision, Kind

POSITIONS_KEPT = 3
UNUSED_CARD = {
    "passes_canastra",
    "pile_makes_canastra",
    "pile_fits",
    "misses_bonus",
    "lays_too_few",
    "fits_ours",
}
"""Reasons that teach one lesson when they name the same card."""
SAME_CHANCE = {"goes_out", "reaches_morto", "misses_opening"}


class _Lesson(TypedDict):
    kind: Kind
    move: int
    """How many of the hand's moves had been played."""
    turn: int
    """Which of the seat's turns it was, from 1."""
    better: list[str]
    cost: int
    reason: Reason


class Mistake(_Lesson):
    view: NotRequired[View]
    """Only for a seat's costliest mistakes."""
    played: list[str]
    also: NotRequired[list[int]]
    """The other turns on which the same chance was missed."""


class Habit(_Lesson):
    """Slips with one reason, each within the noise and together above it. It shows the worst."""

    times: int


def lessons_of(decisions: list[Decision]) -> tuple[list[Mistake], list[Habit]]:
    """Each list has the gravest first. A cost with no concrete reason is never part of a habit."""
    chances = _by_chance([each for each in decisions if each.is_mistake or each.cost])
    mistakes = [_mistake(*same) for same in chances if same[0].is_mistake]
    mistakes.sort(key=lambda each: (each["reason"]["code"] != "throws_match", -each["cost"]))
    for lesser in mistakes[POSITIONS_KEPT:]:
        del lesser["view"]
    slips = defaultdict(list)
    for worst, *_ in chances:
        if worst.reason and is_concrete(worst.reason) and not worst.is_mistake:
            slips[worst.code].append(worst)
    habits = [_habit(same) for same in slips.values() if _add_up(same)]
    return mistakes, sorted(habits, key=lambda habit: -habit["cost"])


def in_fives(points: float) -> int:
    return 5 * round(points / 5)


def _by_chance(decisions: list[Decision]) -> list[list[Decision]]:
    """A chance missed again and again was lost only once. Each group has its gravest first."""
    groups: list[list[Decision]] = []
    for each in sorted(decisions, key=_gravity, reverse=True):
        same = next((group for group in groups if _chances(group[0]) & _chances(each)), None)
        if same:
            same.append(each)
        else:
            groups.append([each])
    return groups


def _chances(decision: Decision) -> set[tuple[object, ...]]:
    """What it let go: a pile, which is the same until someone takes it; a card; a way out."""
    assert decision.reason
    chances: set[tuple[object, ...]] = set()
    if decision.played == ["draw"]:
        takes = sum(entry["move"].startswith("take") for entry in decision.view["log"])
        chances.add(("pile", takes))
    if decision.code in UNUSED_CARD:
        chances.add(("card", *decision.reason["cards"]))
    if decision.kind == "discard" and decision.better[0].split()[1] in decision.reason["cards"][:1]:
        chances.add(("kept", *decision.better))
    if (code := decision.code.removeprefix("pile_")) in SAME_CHANCE:
        chances.add((code,))
    return chances


def _gravity(decision: Decision) -> tuple[bool, bool, bool, float]:
    code = decision.code
    return code == "throws_match", decision.is_mistake, code in BLUNDERS, decision.cost


def _add_up(slips: list[Decision]) -> bool:
    """Errors that are independent grow with the root of their number."""
    return len(slips) > 1 and sum(each.estimate for each in slips) > NOISE * len(slips) ** 0.5


def _mistake(worst: Decision, *repeats: Decision) -> Mistake:
    view: dict[str, Any] = {
        key: value for key, value in worst.view.items() if key not in ("log", "match")
    }
    return Mistake(
        **_lesson(worst, worst.cost),
        view=cast(View, view),
        played=worst.played,
        also=sorted({_turn(each) for each in repeats if each.is_mistake} - {_turn(worst)}),
    )


def _habit(slips: list[Decision]) -> Habit:
    return Habit(**_lesson(slips[0], sum(each.cost for each in slips)), times=len(slips))


def _lesson(decision: Decision, cost: float) -> _Lesson:
    assert decision.reason
    return _Lesson(
        kind=decision.kind,
        move=len(decision.view["log"]),
        turn=_turn(decision),
        better=decision.better,
        cost=in_fives(cost),
        reason=decision.reason,
    )


def _turn(decision: Decision) -> int:
    own = (
        entry["move"] for entry in decision.view["log"] if entry["seat"] == decision.view["seat"]
    )
    return 1 + sum(move.startswith("discard") for move in own)
