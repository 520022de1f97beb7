"""A stored match as a record. Nothing of an unfinished or sealed hand is in it."""

from typing import Any

from .. import rules
from ..models import Hand, Match
from .table import after_moves


def match_record(match: Match) -> dict[str, Any]:
    hands = match.hands.revealed().prefetch_related("moves")
    return rules.write_record(map(hand_record, hands), match.settings.rules) | {
        "match": {"target": match.target, "totals": match.totals, "winner": match.winner},
    }


def hand_record(hand: Hand) -> dict[str, Any]:
    start = rules.read_start(hand.start, hand.match.settings.rules)
    end = after_moves(start, (move.notation for move in hand.moves.all()))
    record = rules.write_hand(start, end)
    if proof := hand.proof:
        record["proof"] = proof
    return record
