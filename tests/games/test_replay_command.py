import io
import json

import pytest
from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st

from games import rules
from games.rules import record
from tests.positions import start
from tests.strategies import json_values, mutated

HAND = {"start": start("8H 9H TH KS 4C", "3C 9D"), "moves": ["draw", "lay 8H 9H TH", "discard KS"]}
RECORD = json.dumps({"format": 1, "hands": [HAND]}, indent=1)
VERDICT = {"ok": True, "over": False, "score": [15, -15]}


def dealt_hand():
    secret, seeds = bytes(range(32)), ["ab", ""]
    position = rules.deal(secret, seeds)
    return rules.write_hand(position, position) | {"proof": rules.write_proof(secret, seeds)}


FULL_RECORD = {"rules": "stbl", "house": {"sets": True}, "hands": [HAND, dealt_hand()]}


@pytest.fixture
def replay(tmp_path):
    def run(content, *flags):
        path = tmp_path / "record.json"
        if content is not None:
            path.write_bytes(
                content if isinstance(content, bytes) else json.dumps(content).encode()
            )
        output, status = io.StringIO(), 0
        try:
            call_command("replay", str(path), *flags, stdout=output)
        except SystemExit as stop:
            status = stop.code
        lines = output.getvalue().splitlines()
        return status, list(map(json.loads, lines)) if flags else lines

    return run


@pytest.mark.parametrize(
    "content",
    [
        RECORD.encode(),
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.replace("\n", "\r\n").encode(),
        RECORD.lower().encode(),
        RECORD.replace("TH", "10H").encode(),
        RECORD.replace('"format"', '"nota": "vovó", "format"').encode("cp1252"),
    ],
    ids=["clean", "bom", "utf-16", "crlf", "lower", "10H", "cp1252"],
)
def test_a_record_reads_the_same_however_it_was_saved(replay, content):
    assert replay(content, "--json") == (0, [VERDICT])


@pytest.mark.parametrize(
    ("content", "reason", "cause"),
    [
        (None, "unreadable", "No such file"),
        (b"", "bad_record", "empty"),
        (RECORD[:40].encode(), "bad_record", "line 5"),
        (b"[" * 100_000, "bad_record", "nested"),
        (b"9" * 5000, "bad_record", "too long"),
        ([], "bad_record", "object"),
        ({"format": 3, "hands": []}, "newer_format", "Upgrade"),
        ({"rules": "italian", "hands": []}, "unknown_rules", "italian"),
        ({"format": 2, "house": {"jokes": 0}, "hands": []}, "unknown_rules", "jokes"),
        ({"format": 2, "house": {"jokers": 2}, "hands": []}, "unknown_rules", "Use 4 or 0"),
        ({"format": 2, "house": {"jokers": False}, "hands": []}, "unknown_rules", "Use 4 or 0"),
        ({"format": 2, "house": {"sets": 1}, "hands": []}, "unknown_rules", "false or true"),
        ({"format": 2, "house": ["sets"], "hands": []}, "unknown_rules", "object"),
        ({"house": {"jokers": 0}, "hands": [{"start": start("JK", "6H")}]}, "bad_start", "JK"),
        ({"hands": [{"start": start("5H", "")}]}, "bad_start", "empty"),
        ({"hands": [{"start": start("5H", "6H", stock="")}]}, "bad_start", "stock"),
        ({"hands": [{"start": start("5H 5H", "5H")}]}, "bad_start", "3 copies of 5H"),
        ({"hands": [{"start": start("5H", "ZZ")}]}, "bad_start", "ZZ"),
        ({"hands": [{"start": start("5H", "6H", ours=["3C 4C 9C"])}]}, "bad_start", "3C 4C 9C"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_record_is_told_its_cause(replay, content, reason, cause):
    status, (verdict,) = replay(content, "--json")
    assert (status, verdict["ok"], verdict["reason"]) == (1, False, reason)
    assert cause in verdict["message"]


def test_an_oversized_record(replay, monkeypatch):
    monkeypatch.setattr(record, "MAX_RECORD_BYTES", 100)
    assert replay(RECORD.encode(), "--json")[1][0]["reason"] == "too_large"


def test_it_goes_on_after_a_bad_hand(replay):
    bad = HAND | {"moves": ["draw", "lay 8H 9H"]}
    status, (first, second) = replay({"hands": [bad, HAND]}, "--json")
    assert (status, first["move"], first["reason"], second) == (1, 1, "too_short", VERDICT)
    assert "at least three cards" in replay({"hands": [bad]})[1][0]


def test_a_proof_is_checked(replay):
    assert replay({"hands": [dealt_hand()]}, "--json")[1][0]["proof"] == "verified"
    secret, seed, card = dealt_hand(), dealt_hand(), dealt_hand()
    secret["proof"]["secret"] = "00" * 32
    seed["proof"]["seeds"][0] = "ac"
    card["start"]["stock"].reverse()
    _, verdicts = replay({"hands": [secret, seed, card]}, "--json")
    assert [verdict["reason"] for verdict in verdicts] == ["bad_proof"] * 3


@given(st.one_of(json_values, mutated(FULL_RECORD), st.binary()))
def test_no_file_gives_a_traceback(replay, content):
    status, verdicts = replay(content, "--json")
    assert status == (not all(verdict["ok"] for verdict in verdicts))


@given(st.one_of(st.text(), st.from_regex(r"(?i)(take )?(lay|add -?\d*|discard)( \w{1,3}){0,5}")))
def test_any_text_is_a_move_or_malformed(text):
    try:
        move = rules.parse_move(text)
    except rules.MalformedMoveError:
        return
    assert rules.parse_move(str(move)) == move
