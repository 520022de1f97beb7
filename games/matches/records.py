"""A stored match as a record. Nothing of an unfinished or sealed hand is in it.

Its moves were judged when they were made, so writing it replays nothing.
"""

from collections import defaultdict
from typing import Any

from .. import rules
from ..models import Hand, Match
from .table import standing_moves
from .verdicts import victory_points


def match_record(match: Match) -> dict[str, Any]:
    hands = list(match.hands.revealed())
    notations = defaultdict[int, list[str]](list)
    for hand_id, notation in match.moves.order_by("version").values_list("hand_id", "notation"):
        notations[hand_id].append(notation)
    records = (_record(hand, notations[hand.pk]) for hand in hands)
    outcome = {"target": match.target, "totals": match.totals, "winner": match.winner}
    if match.length and not match.policy.one_hand:
        outcome |= {"hands": match.length, "victory_points": victory_points(match)}
    return rules.write_record(records, match.settings.rules) | {"match": outcome}


def hand_record(hand: Hand) -> dict[str, Any]:
    return _record(hand, list(hand.moves.values_list("notation", flat=True)))


def _record(hand: Hand, notations: list[str]) -> dict[str, Any]:
    played = {"start": hand.start, "moves": standing_moves(notations)}
    record = rules.with_rules(played, hand.match.settings.rules)
    if proof := hand.proof:
        record["proof"] = proof
    return record
