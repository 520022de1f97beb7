import pytest

from games import rules
from games.rules import OPEN, Match

WITH_OPENING = rules.read_rules("tranca", {"opening": 75})


def test_a_match_to_a_target():
    match = Match(OPEN, target=1500, seats=4, first_lead=3).after([800, 700])
    assert (match.over, match.lead) == (False, 0)
    level = match.after([700, 800])
    assert (level.over, level.winner, level.lead) == (False, None, 1)
    won = level.after([-5, 0])
    assert (won.over, won.winner, won.totals, won.victory_points) == (True, 1, (1495, 1500), None)


def test_a_team_is_vulnerable_from_half_the_target_and_only_with_an_opening():
    match = Match(WITH_OPENING, target=3000).after([1500, 1495])
    assert match.deal(bytes(32), ["", ""]).vulnerable == (True, False)
    assert match.after([-5, 5]).vulnerable == (False, True)
    assert Match(OPEN, target=3000).after([2000, 2000]).vulnerable == (False, False)


def test_a_match_of_so_many_hands_may_end_level():
    match = Match(OPEN, hands=2).after([9000, 0])
    assert (match.over, match.winner, match.victory_points) == (False, None, None)
    level = match.after([0, 9000])
    assert (level.over, level.winner, level.victory_points) == (True, None, [10, 10])
    assert Match.seen(match.view(), OPEN).after([0, 9005]).winner == 1


@pytest.mark.parametrize(
    ("hands", "lead", "points"),
    [
        (4, 100, 10), (4, 105, 11), (4, 1700, 18), (4, 2000, 19), (4, 2005, 20),
        (3, 50, 10), (3, 55, 11), (3, 500, 14), (3, 505, 15), (3, 1500, 19), (3, 1505, 20),
        (2, 450, 14), (2, 455, 15), (1, 1000, 19), (1, 1005, 20),
    ],
)  # fmt: skip
def test_victory_points(hands, lead, points):
    before = Match(OPEN, hands=hands, played=hands - 1)
    assert before.after([lead, 0]).victory_points == [points, 20 - points]
    assert before.after([0, lead]).victory_points == [20 - points, points]


@pytest.mark.parametrize(
    ("game", "length"),
    [
        (OPEN, {}),
        (OPEN, {"target": 1500, "hands": 2}),
        (OPEN, {"hands": 5}),
        (OPEN, {"hands": 0}),
        (WITH_OPENING, {"hands": 2}),
    ],
)
def test_a_length_that_cannot_be(game, length):
    with pytest.raises(rules.UnknownRulesError, match="hands"):
        Match(game, **length)
