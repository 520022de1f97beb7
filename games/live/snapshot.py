"""The `view` message: all that one seat, or a watcher, is told. See docs/socket.md."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone

from .. import rules
from ..kinds import Policy
from ..matches.deadlines import Deadline, next_deadline
from ..matches.forfeits import outlook, would_lose_by_quitting
from ..matches.table import Table
from ..matches.verdicts import verdict_on, victory_points
from ..models import Seat
from ..rules.view import with_seat

MOST_WAYS = 12


class Snapshots:
    """Of a table at this moment. What everyone is told is worked out once."""

    def __init__(self, table: Table) -> None:
        self.table, position = table, table.position
        self.deadline = next_deadline(table)
        self._policy = policy = table.match.policy
        self._view = rules.view_of(position, sealed=not policy.reveals) if position else None
        self._match = _match(table, policy)
        self._public = {
            "type": "view",
            "version": table.match.version,
            "view": self._view,
            "seats": seat_summaries(table.seats, None),
            "deadline": _time_left(self.deadline),
            "paused": table.paused,
            "halted": table.halted,
        }
        if table.hand and policy.reveals and (proof := table.hand.proof):
            self._public["proof"] = proof

    def for_seat(self, seat: int | None, last_shown: Table | None) -> dict[str, Any]:
        table, position = self.table, self.table.position
        log = position.log if position else ()
        known = _entries_known(table, last_shown) if last_shown else len(log)
        message = self._public | {
            "seat": seat,
            "events": rules.log_entries(log[known:]),
            "events_from": known,
            "match": self._match | _standing(table, self._policy, seat),
        }
        if last_shown is None:
            message["log"] = rules.log_entries(log)
        if seat is None:
            return message
        if position and self._view:
            message["view"] = with_seat(self._view, position, seat)
        if table.seats[seat].hides:
            message["seats"] = seat_summaries(table.seats, seat)
        if laying := laying_position(table, seat):
            message["options"] = rules.single_card_options(laying)
            if laying.phase == "draw":
                message["top_options"] = rules.options_for(laying, ())
                message["takes"] = [str(take) for take in rules.ways_to_take(laying)[:MOST_WAYS]]
        return message


def snapshot(table: Table, seat: int | None, last_shown: Table | None) -> dict[str, Any]:
    return Snapshots(table).for_seat(seat, last_shown)


def laying_position(table: Table, seat: int | None) -> rules.Position | None:
    """The position, if this seat may put cards down: after drawing, or to take a closed pile."""
    position = table.in_play
    if position is None or position.turn != seat:
        return None
    may_lay = position.phase == "play" or (position.rules.closed_pile and position.may_take)
    return position if may_lay else None


def seat_summaries(seats: Sequence[Seat], onlooker: int | None) -> list[dict[str, Any]]:
    hides = () if onlooker is None else seats[onlooker].hides
    return [_summary(seat, seat.number in hides) for seat in seats]


def _summary(seat: Seat, is_hidden: bool) -> dict[str, Any]:
    summary: dict[str, Any] = {
        "name": "" if is_hidden else seat.name,
        "level": seat.level or None,
        "present": seat.present,
        "stand_in": seat.stand_in or None,
        "ready": seat.ready,
    }
    if seat.stranger:
        summary |= {"stranger": True, "missed": seat.missed_turns, "forfeited": seat.forfeited}
    return summary | {"hidden": True} if is_hidden else summary


def _entries_known(table: Table, last_shown: Table) -> int:
    """How much of the log still stands as it was shown: an undo takes entries back."""
    if not table.position or not last_shown.position or table.hand != last_shown.hand:
        return 0
    log, shown = table.position.log, last_shown.position.log
    known = min(len(log), len(shown))
    while log[:known] != shown[:known]:
        known -= 1
    return known


def _match(table: Table, policy: Policy) -> dict[str, Any]:
    match, committed = table.match, table.coming or table.hand
    return {
        "rules": match.settings.rules.view(),
        "target": match.target,
        "hands": None if policy.one_hand else match.length,
        "totals": match.totals,
        "waiting": table.coming is not None,
        "commitment": committed.commitment if committed else None,
        "over": match.over,
        "winner": match.winner,
        "victory_points": victory_points(match),
        "hand": table.hand.number if table.hand else 0,
        "scores": match.scores,
        "resigned": match.resigned,
        "resigned_by": match.resigned_by,
        "clock": match.clock,
        "wins": match.wins,
        "rematch": match.rematch_id is not None,
        "first_score": match.first_score,
        "kind": match.kind,
        "one_hand": policy.one_hand,
        "hints": policy.hints,
        "sealed": not policy.reveals,
        "same_cards": match.shared_secrets is not None,
    }


def _standing(table: Table, policy: Policy, seat: int | None) -> dict[str, Any]:
    if seat is None:
        return {"may_resign": False, "verdict": None, "at_stake": False, "forfeits": None}
    verdict = verdict_on(table.seats[seat], table.seats, table.match)
    at_stake = would_lose_by_quitting(table, seat)
    return {
        "may_resign": table.may_resign(seat),
        "verdict": verdict,
        "at_stake": at_stake,
        "forfeits": outlook(table, seat, verdict, at_stake) if policy.forfeits else None,
    }


def _time_left(deadline: Deadline | None) -> dict[str, Any] | None:
    if deadline is None:
        return None
    seconds = max(0, (deadline.at - timezone.now()).total_seconds())
    return {"kind": deadline.kind, "seconds": round(seconds, 1)}
