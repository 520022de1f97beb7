"""A hand keeps its rules wherever it is taken."""

import json

import pytest

from games import rules
from games.rules import GAMES, OPEN
from tests.positions import after, start

CHEAP_JOKERS = rules.read_rules("closed", {"joker_points": 20})
# Legal in every game, so under the wrong rules only its score would be wrong.
BARE = {"start": start("5D 6D JK 9C 4S", "KS"), "moves": ["draw", "lay 5D 6D JK", "discard KH"]}


def written(game):
    first = rules.read_start(BARE["start"], game)
    return rules.write_hand(first, after(first, *BARE["moves"]))


def through_json(value):
    return json.loads(json.dumps(value))


def games_in(record):
    hands = rules.read_record(json.dumps(record).encode())
    return [rules.final_position(through_json(hand)).rules for hand in hands]


WITH_JOKERS = [game for game in GAMES.values() if game.jokers]


@pytest.mark.parametrize("game", [*WITH_JOKERS, CHEAP_JOKERS, rules.Rules(joker_points=20)])
def test_a_hand_keeps_its_rules_through_json(game):
    records = rules.write_record([written(game)]), rules.write_record([BARE], game)
    assert records[0] == records[1]
    for hand in (written(game), records[0]["hands"][0]):
        assert rules.final_position(through_json(hand)).rules == game


def test_an_open_hand_has_only_the_keys_of_format_1():
    assert list(written(OPEN)) == ["start", "moves"]


def test_a_hand_that_names_no_rules_takes_its_records():
    record = {"format": 2, "rules": "closed", "house": {"joker_points": 20}, "hands": [BARE]}
    assert games_in(record) == [CHEAP_JOKERS]


def test_hands_gathered_in_a_file_that_names_no_rules_keep_their_own():
    assert games_in({"hands": [written(CHEAP_JOKERS), BARE]}) == [CHEAP_JOKERS, OPEN]


@pytest.mark.parametrize("header", [{"rules": "open"}, {"rules": "closed"}, {"house": {}}])
def test_a_record_that_disagrees_with_its_hand_is_refused(header):
    with pytest.raises(rules.RecordError, match="differ") as refusal:
        games_in({**header, "hands": [written(CHEAP_JOKERS)]})
    assert refusal.value.code == "bad_record"


@pytest.mark.parametrize("game", [None, OPEN, GAMES["closed"]])
def test_hands_of_different_rules_make_no_record(game):
    with pytest.raises(rules.RecordError):
        rules.write_record([written(OPEN), written(CHEAP_JOKERS)], game)


@pytest.mark.parametrize("named", [{"rules": "poker"}, {"rules": None}, {"house": {"jokers": 2}}])
def test_a_hand_with_unknown_rules_is_refused(named):
    with pytest.raises(rules.RecordError) as refusal:
        rules.final_position(BARE | named)
    assert refusal.value.code == "unknown_rules"
