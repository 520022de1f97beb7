"""Records: hands written as a start and its moves, and played back through the rules."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from .deal import SECRET_BYTES, commitment_to, deal, is_seed
from .moves import parse_move
from .position import Position
from .refusals import MalformedMoveError, MoveError, Reason
from .ruleset import Rules
from .start import RecordError, read_start, write_start
from .turn import play
from .variants import OPEN, UnknownRulesError, read_rules

NEWEST_FORMAT = 2
MAX_RECORD_BYTES = 64 * 2**20
MAX_HANDS = 100_000
MAX_CONTAINERS = 30 * MAX_HANDS
"""Objects and lists. Each takes some 70 bytes once it is built, and three in the file."""


class RecordedMoveError(RecordError):
    """A hand whose move at `index` cannot be played."""

    def __init__(self, index: int, error: MoveError, terms: str = "") -> None:
        super().__init__(error.reason.code, error.reason.sentence(terms))
        self.index = index


def with_rules(hand: Mapping[str, Any], rules: Rules) -> dict[str, Any]:
    """A copy of a hand that names these rules, so that it replays away from its record.

    A hand of plain open buraco names none, as in format 1.
    """
    if _names_rules(hand) and _rules_of(hand) != rules:
        raise RecordError(
            "bad_record", 'A hand and its record differ in their "rules" or "house". Correct one.'
        )
    return dict(hand) if rules == OPEN else {**hand, "rules": rules.name, "house": rules.house}


def write_record(hands: Iterable[dict[str, Any]], rules: Rules | None = None) -> dict[str, Any]:
    """Plain open buraco keeps format 1, and all else is format 2, which older readers refuse.

    Without `rules`, they are those that the hands agree on.
    """
    hands = list(hands)
    if rules is None:
        rules, *others = set(map(_rules_of, hands)) or {OPEN}
        if others:
            raise RecordError("bad_record", "The hands of one record must have the same rules.")
    hands = [with_rules(hand, rules) for hand in hands]
    if rules == OPEN:
        return {"format": 1, "rules": rules.name, "hands": hands}
    return {"format": 2, "rules": rules.name, "house": rules.house, "hands": hands}


def write_hand(start: Position, end: Position) -> dict[str, Any]:
    moves = [str(played.move) for played in end.log]
    return with_rules({"start": write_start(start), "moves": moves}, start.rules)


def write_proof(secret: bytes, seeds: Sequence[str]) -> dict[str, Any]:
    return {"commitment": commitment_to(secret), "secret": secret.hex(), "seeds": list(seeds)}


def read_record(content: bytes) -> list[Any]:
    """The hands of a record file, unchecked: each stands alone, so each fails alone."""
    record = _read_json(content)
    if not isinstance(record, dict):
        raise RecordError("bad_record", 'A record is a JSON object with a list of "hands".')
    version = record.get("format", 1)
    if type(version) is not int or version < 1:
        raise RecordError("bad_record", '"format" must be a whole number, such as 1.')
    if version > NEWEST_FORMAT:
        raise RecordError(
            "newer_format",
            f"The record has format {version}, newer than this Buracowise reads "
            f"({NEWEST_FORMAT}). Upgrade to read it.",
        )
    rules = _rules_of(record)
    hands = record.get("hands")
    if not isinstance(hands, list):
        raise RecordError("bad_record", 'The record has no list of "hands".')
    if len(hands) > MAX_HANDS:
        raise _too_many_hands()
    if not _names_rules(record):
        return hands
    return [with_rules(hand, rules) if isinstance(hand, dict) else hand for hand in hands]


def replay(hand: object) -> Iterator[Position]:
    """The start of a recorded hand, then the position after each move."""
    if not isinstance(hand, dict):
        raise RecordError("bad_record", 'A hand is an object with a "start" and its "moves".')
    position = read_start(hand.get("start"), _rules_of(hand))
    moves = hand.get("moves", [])
    if not isinstance(moves, list):
        raise RecordError("bad_record", '"moves" must be a list.')
    if hand.get("proof") is not None:
        _check_proof(hand["proof"], position)
    yield position
    for index, text in enumerate(moves):
        try:
            if not isinstance(text, str):
                raise MalformedMoveError(Reason.BAD_MOVE)
            position = play(position, parse_move(text))
        except MoveError as error:
            raise RecordedMoveError(index, error, position.rules.terms) from None
        yield position


def final_position(hand: object) -> Position:
    positions = replay(hand)
    last = next(positions)
    for position in positions:
        last = position
    return last


def _names_rules(record_or_hand: Mapping[str, Any]) -> bool:
    return "rules" in record_or_hand or "house" in record_or_hand


def _rules_of(record_or_hand: Mapping[str, Any]) -> Rules:
    try:
        return read_rules(record_or_hand.get("rules", OPEN.name), record_or_hand.get("house"))
    except UnknownRulesError as error:
        raise RecordError("unknown_rules", str(error)) from None


def _read_json(content: bytes) -> object:
    if len(content) > MAX_RECORD_BYTES:
        limit = MAX_RECORD_BYTES // 2**20
        raise RecordError("too_large", f"The file is too large: the limit is {limit} MB.")
    if content.count(b"{") + content.count(b"[") > MAX_CONTAINERS:
        raise _too_many_hands()
    if not content.strip():
        raise RecordError("bad_record", "The file is empty.")
    try:
        # All that a record needs is ASCII, so an accent in a note must not spoil it.
        return json.loads(content.decode(json.detect_encoding(content), errors="replace"))
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno}, column {error.colno}: {error.msg}"
    except MemoryError:
        raise RecordError("too_large", "The file is too large for this machine's memory.") from None
    except RecursionError:
        problem = "it is nested too deeply"
    except ValueError:
        problem = "it holds a number that is too long"
    raise RecordError("bad_record", f"The file is not valid JSON ({problem}).")


def _too_many_hands() -> RecordError:
    return RecordError("too_large", f"The record is too large: the limit is {MAX_HANDS:,} hands.")


def _check_proof(proof: Any, start: Position) -> None:
    try:
        secret = bytes.fromhex(proof["secret"])
        commitment = proof["commitment"].lower()
        seeds = [seed.lower() for seed in proof["seeds"]]
    except (AttributeError, KeyError, TypeError, ValueError):
        raise RecordError(
            "bad_proof", 'A proof needs a "commitment", a "secret" and "seeds", all in hex.'
        ) from None
    if len(secret) != SECRET_BYTES or commitment_to(secret) != commitment:
        raise RecordError("bad_proof", "The secret does not match the commitment.")
    if len(seeds) != len(start.hands) or not all(map(is_seed, seeds)):
        raise RecordError("bad_proof", "The proof needs one hex seed for each seat.")
    if deal(secret, seeds, start.turn, start.rules, start.vulnerable) != start:
        raise RecordError("bad_proof", "The secret and the seeds do not give these cards.")
