import pytest

from games.matches.verdicts import verdict_on
from games.models import Match, Seat


@pytest.mark.parametrize(
    ("kind", "scores", "to_beat", "winner", "verdicts"),
    [
        ("regular", [[900, 0]], None, None, [None, None]),
        ("regular", [[1600, 0]], None, 0, ["won", "lost"]),
        ("regular", [[900, 0]], None, 1, ["lost", "won"]),
        ("daily", [[300, 300]], None, 0, ["level", "level"]),
        ("daily", [[305, 300]], None, 0, ["won", "lost"]),
        ("daily", [], None, 1, ["lost", "won"]),
        ("challenge", [[500, 100]], [700, 100], 0, ["lost", "won"]),
        ("challenge", [[100, 500]], [100, 700], 1, ["won", "lost"]),
        ("challenge", [[500, 100]], [400, 0], 0, ["level", "level"]),
        ("challenge", [], [0, 700], 1, ["lost", "won"]),
        ("practice", [[500, 100]], [700, 100], 0, ["lost", "won"]),
    ],
)
def test_the_verdict_on_each_kind_of_match(kind, scores, to_beat, winner, verdicts):
    match = Match(kind=kind, scores=scores, first_score=to_beat, winner=winner)
    seats = [Seat(number=0), Seat(number=1)]
    assert [verdict_on(seat, seats, match) for seat in seats] == verdicts
