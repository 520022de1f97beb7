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
    assert live.decide("hard", Match(target=1500), position) == rules.Discard("9C")
    assert "The hard computer failed" in caplog.text
    assert "9C" not in caplog.text


def test_a_computer_is_handed_its_view_the_log_and_the_score():
    position = after(start("2D 9C JC", "KS QS"), "draw", "discard 9C")
    assert live.bot_view(Match(target=1500, scores=[[100, 50]]), position, 1) == {
        **rules.view_of(position, 1),
        "log": [{"seat": 0, "move": "draw"}, {"seat": 0, "move": "discard 9C"}],
        "match": {"target": 1500, "totals": [100, 50]},
    }
