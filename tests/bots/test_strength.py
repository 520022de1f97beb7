"""Short seeded contests. They catch a level that breaks; `benchmarks/bots.py` measures them."""

import pytest

from bots.arena import Contest, run_contest
from bots.arena.conduct import Rate
from games.rules import GAMES
from tests.positions import random_rules

NEVER = Rate.DIRTIES_CANASTRA, Rate.DIRTIES_BEST_RUN, Rate.STRANDS_PARTNER, Rate.YO_YO


@pytest.mark.parametrize(
    ("level", "game", "floor"),
    [
        ("easy", "open", -600),
        ("easy", "closed", -400),
        ("medium", "open", -100),
        ("medium", "stbl", -100),
        ("medium", "closed", -100),
    ],
)
@pytest.mark.slow
def test_a_level_holds_its_own_against_club_and_keeps_its_manners(level, game, floor):
    report = run_contest(Contest((level, "club"), 4, games=24, rules=GAMES[game]), jobs=1)
    assert report.margin > floor
    conduct = report.conduct[0]
    assert conduct.share(Rate.CANASTRA) > 0.6
    assert {rate: conduct.times[rate] for rate in NEVER} == dict.fromkeys(NEVER, 0)
    assert (conduct.times[Rate.FEEDS] > 0) == (level == "easy")


@pytest.mark.slow
def test_medium_is_not_run_over_by_a_grabber():
    assert (
        run_contest(Contest(("medium", "grabber"), 2, games=8, rules=GAMES["open"]), jobs=1).margin
        > -600
    )


@pytest.mark.parametrize("seed", range(24))
def test_under_any_house_rules_every_move_is_legal_and_the_hand_ends(seed):
    """The arena raises an error at an illegal move or a stuck hand."""
    sides = "medium", ("easy", "easy", "hoarder", "random")[seed // 2 % 4]
    contest = Contest(sides, 2 + seed % 2 * 2, games=1, seed=seed, rules=random_rules(seed))
    assert run_contest(contest, jobs=1).hands == 1
