"""A finished hand, turn by turn: this is where whole positions are cut down to a seat's views."""

from collections.abc import Iterator, Sequence
from typing import Any, NotRequired, TypedDict, cast

from bots.mind import BotView, MatchScore
from games import rules
from games.rules import View

from .facts import Reason
from .judging import Decision, Kind, judge_draw, judge_plays

POSITIONS_KEPT = 3
UNUSED_CARD = {"pile_makes_canastra", "pile_fits", "misses_bonus", "lays_too_few", "fits_ours"}
"""Reasons that teach one lesson when they name the same card."""


class Job(TypedDict):
    hand: dict[str, Any]
    """As in a record."""
    match: NotRequired[MatchScore]
    """The score before the hand."""
    by_hard: NotRequired[list[int]]
    """The indexes of the moves that Hard made, in its own seat or standing in. None is judged."""


class Mistake(TypedDict):
    kind: Kind
    move: int
    """How many of the hand's moves had been played."""
    turn: int
    """Which of the seat's turns it was, from 1."""
    view: NotRequired[View]
    """Only for a seat's costliest mistakes."""
    played: list[str]
    better: list[str]
    cost: int
    reason: Reason


class SeatReview(TypedDict):
    decisions: int
    mistakes: list[Mistake]
    """The costliest first."""
    slips: int
    """What the decisions within the noise cost together. No single one can be blamed."""


def review_hand(job: Job) -> list[SeatReview]:
    """By seat."""
    return [review_seat(job, seat) for seat in range(len(job["hand"]["start"]["hands"]))]


def review_seat(job: Job, seat: int) -> SeatReview:
    decisions = list(decisions_of(job, seat))
    mistakes = _once_each([_described(each) for each in decisions if each.is_mistake])
    for lesser in mistakes[POSITIONS_KEPT:]:
        del lesser["view"]
    slips = sum(each.cost for each in decisions if not each.is_mistake)
    return SeatReview(decisions=len(decisions), mistakes=mistakes, slips=_in_fives(slips))


def points_lost(*seats: SeatReview) -> int:
    """By mistakes."""
    return sum(mistake["cost"] for seat in seats for mistake in seat["mistakes"])


def share_of_play(seats: Sequence[SeatReview], team: int) -> int:
    """The points of the team's margin that came from play. The rest came from the cards."""
    lost = [points_lost(seat) + seat["slips"] for seat in seats]
    return sum(lost[1 - team :: 2]) - sum(lost[team::2])


def decisions_of(job: Job, seat: int) -> Iterator[Decision]:
    positions, by_hard = list(rules.replay(job["hand"])), set(job.get("by_hard", ()))
    log = rules.log_of(positions[-1])
    moves = [entry["move"] for entry in log]

    def view_after(count: int) -> BotView:
        view = cast(BotView, {**rules.view_of(positions[count], seat), "log": log[:count]})
        if "match" in job:
            view["match"] = job["match"]
        return view

    first = 0
    for index, entry in enumerate(log):
        drew, discarded = entry["move"] in ("draw", "take"), entry["move"].startswith("discard")
        if not (drew or discarded or entry.get("morto") or index == len(log) - 1):
            continue
        if entry["seat"] == seat and by_hard.isdisjoint(range(first, index + 1)):
            if drew:
                yield from judge_draw(view_after(index), moves[index])
            else:
                laid = view_after(index if discarded else index + 1)
                yield from judge_plays(view_after(first), moves[first : index + 1], laid)
        first = index + 1


def _once_each(mistakes: list[Mistake]) -> list[Mistake]:
    """The gravest first. A chance missed again and again was lost only once, at its costliest."""
    lessons: dict[tuple[str, ...], Mistake] = {}
    for mistake in sorted(mistakes, key=_gravity, reverse=True):
        why = mistake["reason"]
        kind = "unused" if why["code"] in UNUSED_CARD else why["code"].removeprefix("pile_")
        lessons.setdefault((kind, *(why["cards"] or why["meld"])), mistake)
    return list(lessons.values())


def _gravity(mistake: Mistake) -> tuple[bool, int]:
    return mistake["reason"]["code"] == "throws_match", mistake["cost"]


def _described(decision: Decision) -> Mistake:
    view: dict[str, Any] = dict(decision.view)
    log, seat = view.pop("log"), view["seat"]
    view.pop("match", None)
    turns = sum(entry["seat"] == seat and entry["move"].startswith("discard") for entry in log)
    return Mistake(
        kind=decision.kind,
        move=len(log),
        turn=turns + 1,
        view=cast(View, view),
        played=decision.played,
        better=decision.better,
        cost=_in_fives(decision.cost),
        reason=decision.reason,
    )


def _in_fives(points: float) -> int:
    return 5 * round(points / 5)
