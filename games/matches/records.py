"""A stored match as a record. Nothing of an unfinished or sealed hand is in it.

Its moves were judged when they were made, so writing it replays nothing.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from .. import rules
from ..models import Hand, Match, Move
from .table import standing_moves


def match_record(match: Match) -> dict[str, Any]:
    return match_records([match])[0]


def match_records(matches: Sequence[Match]) -> list[dict[str, Any]]:
    by_id, hands = {match.pk: match for match in matches}, defaultdict[str, list[Hand]](list)
    revealed = list(Hand.objects.revealed().filter(match__in=by_id))
    for hand in revealed:
        hand.match = by_id[hand.match_id]
        hands[hand.match_id].append(hand)
    notations = defaultdict[int, list[str]](list)
    moves = Move.objects.filter(match__in=by_id).order_by("match_id", "version")
    for hand_id, notation in moves.values_list("hand_id", "notation"):
        notations[hand_id].append(notation)
    return [
        rules.write_record(
            (_record(hand, notations[hand.pk]) for hand in hands[match.pk]), match.settings.rules
        )
        | {"match": {"target": match.target, "totals": match.totals, "winner": match.winner}}
        for match in matches
    ]


def hand_record(hand: Hand) -> dict[str, Any]:
    return _record(hand, list(hand.moves.values_list("notation", flat=True)))


def _record(hand: Hand, notations: list[str]) -> dict[str, Any]:
    played = {"start": hand.start, "moves": standing_moves(notations)}
    record = rules.with_rules(played, hand.match.settings.rules)
    if proof := hand.proof:
        record["proof"] = proof
    return record
