import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from games import rules
from games.rules.record import MAX_RECORD_BYTES

Verdict = dict[str, Any]


class Command(BaseCommand):
    help = "Play records through the rules, and check the proof of each deal that has one."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", type=Path)
        parser.add_argument("--json", action="store_true", help="print one JSON line per hand")

    def handle(self, *args: Any, **options: Any) -> None:
        all_good = True
        for path in options["files"]:
            for place, verdict in _verdicts(path):
                all_good &= verdict["ok"]
                line = json.dumps(verdict) if options["json"] else f"{place}: {_in_words(verdict)}"
                self.stdout.write(line.encode(errors="replace").decode())
        if not all_good:
            sys.exit(1)


def _verdicts(path: Path) -> Iterator[tuple[str, Verdict]]:
    try:
        with path.open("rb") as file:
            hands = rules.read_record(file.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        problem = rules.RecordError("unreadable", f"The file cannot be read: {error.strerror}.")
        yield str(path), _failure(problem)
    except rules.RecordError as error:
        yield str(path), _failure(error)
    else:
        if not hands:
            print(f"{path}: the record has no finished hands.", file=sys.stderr)
        for number, hand in enumerate(hands, 1):
            yield f"{path}, hand {number}", _verdict(hand)


def _verdict(hand: Any) -> Verdict:
    try:
        position = rules.final_position(hand)
    except rules.RecordError as error:
        return _failure(error)
    verdict = {"ok": True, "over": position.over, "score": rules.score(position)}
    if hand.get("proof") is not None:
        verdict["proof"] = "verified"
    return verdict


def _failure(error: rules.RecordError) -> Verdict:
    move = error.index if isinstance(error, rules.RecordedMoveError) else None
    return {"ok": False, "move": move, "reason": error.code, "message": error.message}


def _in_words(verdict: Verdict) -> str:
    if not verdict["ok"]:
        where = "" if verdict["move"] is None else f"the move at index {verdict['move']} fails. "
        return f"{where}{verdict['message']} ({verdict['reason']})"
    state = "over" if verdict["over"] else "not over"
    proof = ", deal verified" if "proof" in verdict else ""
    return f"{state}, {verdict['score'][0]} to {verdict['score'][1]}{proof}"
