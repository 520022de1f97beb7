import json

import pytest

from bots import live, mind
from games import rules
from games.models import Match
from tests.positions import after, start


def raises(level, view):
    raise KeyError(view["hand"])


@pytest.mark.parametrize("broken", [raises, lambda level, view: "lay 9C JC KH"])
def test_a_failing_computer_plays_a_legal_move_and_logs_no_card(broken, monkeypatch, caplog):
    monkeypatch.setattr(mind, "choose_move", broken)
    position = after(start("2D 9C JC", "KS QS"), "draw")
    assert live.decide("hard", Match(id="plain", target=1500), position) == rules.Discard("9C")
    assert "The hard computer failed" in caplog.text
    assert "9C" not in caplog.text


def test_a_computer_is_handed_its_view_the_log_and_the_score():
    position = after(start("2D 9C JC", "KS QS"), "draw", "discard 9C")
    match = Match(rules="open", mode="1v1", target=1500, scores=[[100, 50]])
    assert live.bot_view(match, position, 1) == {
        **rules.view_of(position, 1),
        "log": [{"seat": 0, "move": "draw"}, {"seat": 0, "move": "discard 9C"}],
        "match": {"target": 1500, "totals": [100, 50]},
    }


def test_each_move_of_a_computer_is_stored_with_the_version_that_made_it(site):
    match = site.stage(start("5D 9C JC", "KS QS 9H"), ["Ana", "medium"])
    seat = match.guests[0].sit(match.id)
    seat.move("draw")
    seat.move("discard 5D")
    seat.until(lambda snapshot: snapshot["view"]["turn"] == 0)
    seat.close()
    moves = [row["fields"] for row in json.loads(site.manage("dumpdata", "games.Move").stdout)]
    stored = {(move["seat"], move["strategy"]) for move in moves if move["match"] == match.id}
    assert stored == {(0, ""), (1, f"medium {mind.LEVELS['medium'].version}")}
