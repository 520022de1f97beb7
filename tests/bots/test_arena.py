import json
import re
import shlex
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from bots.arena import Report
from bots.arena.conduct import Rate, Referee
from bots.arena.yardsticks import YARDSTICKS
from games import rules
from tests.positions import CLEAN_CANASTRA, MORTO, after, start

from .seats import LONG_STOCK, bot_view

DRAW_AND_DISCARD = """
import json, sys
for line in sys.stdin:
    view = json.loads(line)
    assert view["turn"] == view["seat"] and "log" in view
    print("draw" if view["phase"] == "draw" else "discard " + view["hand"][0], flush=True)
"""


def arena(*arguments):
    output = StringIO()
    call_command("arena", *map(str, arguments), stdout=output)
    return output.getvalue()


def figures(*arguments):
    return json.loads(arena(*arguments, "--json").splitlines()[-1])


def outside(code):
    return "cmd:" + shlex.join([sys.executable, "-c", code])


def test_a_level_draws_with_itself_on_duplicate_deals():
    result = figures("easy", "easy", "--deals", 2, "--mode", "2v2", "--jobs", 1)
    assert all(milliseconds > 0 for milliseconds in result.pop("ms_per_turn"))
    assert result.items() >= {"hands": 4, "margin": 0, "margin_ci95": 0, "won": 0.5}.items()


def test_house_rules_reach_the_bots_and_the_record_which_bears_the_pace_out(tmp_path):
    file = tmp_path / "hands.json"
    checks = DRAW_AND_DISCARD.replace('"log" in view', 'view["rules"]["jokers"] == 0')
    flags = "--rules", "Closed", "--house", "jokers=0", "--house", "sets = FALSE", "--jobs", 1
    result = figures("club", outside(checks), "--deals", 1, *flags, "--records", file)
    record = json.loads(file.read_text())
    assert (record["format"], record["rules"]) == (2, "closed")
    assert record["house"] == {"jokers": 0, "sets": False}
    ends = [rules.final_position(hand) for hand in rules.read_record(file.read_bytes())]
    turns = [
        sum(
            played.seat == seat and isinstance(played.move, rules.Draw | rules.Take)
            for played in end.log
        )
        for seat, end in enumerate(ends)
    ]
    assert result["own_turns"] == sum(turns) / 2
    assert result["went_out"] == sum(end.went_out is not None for end in ends) / 2


def test_a_grabber_takes_any_pile_and_a_hoarder_also_lays_nothing():
    position = after(two("4S 5S 6S 9D QH 4C", pile="KC", mortos=[MORTO]))
    taken = after(position, "take")
    moves = {
        name: [bot.choose(bot_view(each)).split()[0] for each in (position, taken)]
        for name, bot in YARDSTICKS.items()
    }
    assert moves == {
        "club": ["draw", "lay"],
        "grabber": ["take", "lay"],
        "hoarder": ["take", "discard"],
    }


def test_an_outside_bot_plays_on_two_cores_and_the_records_bear_the_margin_out(tmp_path):
    file = tmp_path / "hands.json"
    result = figures(
        "easy", outside(DRAW_AND_DISCARD), "--deals", 1, "--jobs", 2, "--records", file
    )
    first, second = rules.read_record(file.read_bytes())
    assert first["start"] == second["start"]
    (a, b), (b_again, a_again) = (rules.score(rules.final_position(h)) for h in (first, second))
    assert result["margin"] == (a - b + a_again - b_again) / 2 > 0
    assert (result["won"], result["margin_ci95"]) == (1, None)


def test_a_level_beside_an_outside_bot_has_its_own_rates():
    side = "Easy+" + outside(DRAW_AND_DISCARD + "1+1")
    lines = arena(side, "easy", "--deals", 1, "--mode", "2v2", "--jobs", 1).splitlines()
    (takes,) = (line for line in lines if line.startswith(Rate.IDLE_TAKE.value))
    team, _, first = map(int, re.findall(r"of (\d+)", takes))
    assert any(line.endswith("A's first") for line in lines)
    assert abs(team - 2 * first) <= 4 < first


@pytest.mark.parametrize(("game", "target"), [("open", 3000), ("burraco", 2005)])
def test_a_match_lasts_until_a_team_has_the_games_target(tmp_path, game, target):
    file = tmp_path / "hands.json"
    flags = "--rules", game, "--mode", "2v2", "--matches", 1, "--records", file
    text = arena("medium+easy", "easy", *flags)
    scores = [rules.score(rules.final_position(h)) for h in rules.read_record(file.read_bytes())]
    before, totals = ([*map(sum, zip(*hands, strict=True))] for hands in (scores[:-1], scores))
    assert max(before) < target <= max(totals)
    assert f"A won {100 * (totals[0] > totals[1])}% of 1 matches" in text
    assert Rate.FEEDS.value in text


def starts_of(tmp_path, *arguments):
    file = tmp_path / "hands.json"
    arena(*arguments, "--records", file, "--jobs", 1)
    return rules.read_record(file.read_bytes())


def test_a_match_of_so_many_hands_tells_the_bots_and_passes_the_lead_on(tmp_path):
    checks = DRAW_AND_DISCARD.replace('"log" in view', 'view["match"]["hands"] == 3')
    flags = "--rules", "burraco", "--mode", "2v2", "--matches", 1, "--hands", 3
    hands = starts_of(tmp_path, "easy", outside(checks), *flags)
    assert [hand["start"]["turn"] for hand in hands] == [0, 1, 2]


def test_in_a_match_a_team_is_vulnerable_from_half_the_target(tmp_path):
    flags = "--rules", "tranca", "--house", "opening=75", "--matches", 1, "--target", 2000
    hands, totals = starts_of(tmp_path, "medium", "easy", *flags), [0, 0]
    for hand in hands:
        assert hand["start"]["vulnerable"] == [total >= 1000 for total in totals]
        totals = [*map(sum, zip(totals, rules.score(rules.final_position(hand)), strict=True))]
    assert any(hands[-1]["start"]["vulnerable"])


def test_single_deals_have_every_kind_of_vulnerability(tmp_path):
    flags = "--rules", "closed", "--house", "opening=75", "--mode", "2v2", "--deals", 4
    hands = starts_of(tmp_path, "club", "club", *flags)
    assert [hand["start"] for hand in hands[::2]] == [hand["start"] for hand in hands[1::2]]
    assert len({tuple(hand["start"]["vulnerable"]) for hand in hands}) == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["expert"], "'expert' is no bot"),
        (["hard+easy"], "needs --mode 2v2"),
        (["cmd:"], "followed by a command"),
        (["cmd:'"], "cannot be read"),
        (["cmd:/no/such/bot"], "could not be started"),
        ([outside("pass")], "stopped without answering"),
        ([outside("input(); print('discard 5H', flush=True); input()")], "'discard 5H', which is"),
        ([outside("input(); input()"), "--timeout", 1], "did not answer in 1 seconds"),
        (["easy", "--records", "/no/such/folder/file"], "folder that exists"),
        (["easy", "--deals", 0], "1 or more"),
        (["easy", "--rules", "canasta"], "Use open, closed, stbl, tranca or burraco"),
        (["easy", "--rules", "burraco", "--house", "jokers=0"], "does not take jokers"),
        (["easy", "--hands", 2], "need --matches"),
        (["easy", "--matches", 1, "--hands", 5], "Use 1, 2, 3 or 4"),
        (["easy", "--matches", 1, "--hands", 2, "--house", "opening=75"], "no opening"),
        (["easy", "--house", "jokers"], "not KEY=VALUE"),
        (["easy", "--house", "wilds=0"], "'wilds' is unknown"),
        (["easy", "--house", "jokers=2"], "Use 4 or 0"),
        (["easy", "--house", "jokers=0", "--house", "jokers=4"], "two different values"),
    ],
)
def test_a_fault_ends_the_run_with_a_message(arguments, message):
    with pytest.raises(CommandError, match=message):
        arena("easy", *arguments, "--jobs", 1)


def test_the_interval_is_over_pairs_of_hands():
    report = Report(groups={0: [1100, -900], 1: [500, -100], 2: [-200, 800]})
    assert report.margin == 200
    assert report.margin_ci95 == pytest.approx(4.303 * 100 / 3**0.5)


def watched(position, *moves):
    position = after(position)
    referee = Referee(position)
    for text in moves:
        before, position = position, after(position, text)
        referee.watch(before, rules.parse_move(text), position)
    referee.close(position, 1, in_match=True)
    return referee.teams[0]


def two(hand, **table):
    return start(hand, "AS QS 5H 9H", stock=LONG_STOCK, **table)


def four(hand, partner="3S KS", **table):
    return start(hand, "AS QS 5H 9H", partner, "AH AD TH", stock=LONG_STOCK, **table)


RUN = ["4S 5S 6S"]


@pytest.mark.parametrize(
    ("rate", "position", "moves"),
    [
        (Rate.THROWS_BACK, two("4C 9S", pile="6H"), "take, discard 6H"),
        (Rate.IDLE_SWAP, two("4C 9S", pile="6H"), "take, discard 4C"),
        (Rate.IDLE_TAKE, two("4C 9S", pile="6H QD"), "take, discard 4C"),
        (Rate.HIDES_RUN, two("JD QD KD AD 4C"), "draw, discard 4C"),
        (Rate.YO_YO, two("4C 9S"), "draw, discard 4C, draw, discard AS, take, discard 4C"),
        (Rate.DISCARDS_WILD, two("JK 9S"), "draw, discard JK"),
        (Rate.DISCARDS_FIT, two("7S 4C", ours=RUN), "draw, discard 7S"),
        (Rate.HOLDS_BACK, two("7S 4C", ours=RUN), "draw, discard 4C"),
        (Rate.FEEDS, two("7S 4C", theirs=RUN), "draw, discard 7S"),
        (Rate.PASSES_BURIED, two("4C", pile="7S 6H", ours=RUN), "draw"),
        (Rate.FORGETS, two("7S 4C", pile="8S 9S", turn=1), "take, discard AS, draw, discard 7S"),
        (Rate.DIRTIES_CANASTRA, two("JK 4C", ours=[CLEAN_CANASTRA]), "draw, add 0 JK, discard 4C"),
        (Rate.DIRTIES_BEST_RUN, four("JK 4C", ours=RUN), "draw, add 0 JK, discard 4C"),
        (Rate.OUT_INTO_LOSS, two("TS", ours=[CLEAN_CANASTRA]), "draw, add 0 TS, discard KH"),
        (
            Rate.BUILDS,
            four("7S 4C", "4S 5S 6S 4C", turn=2),
            "draw, lay 4S 5S 6S, discard 4C, draw, discard AH, draw, add 0 7S, discard 4C",
        ),
        (
            Rate.STRANDS_PARTNER,
            four("JS", "TS", ours=[CLEAN_CANASTRA], mortos=[MORTO], turn=2),
            "draw, add 0 TS, discard KH, draw, discard AH, draw, add 0 JS, discard 3H",
        ),
    ],
    ids=lambda value: value.name if isinstance(value, Rate) else "",
)
def test_the_referee_catches_each_habit(rate, position, moves):
    assert watched(position, *moves.split(", ")).times[rate] == 1


def test_the_referee_finds_no_fault_with_a_tidy_turn():
    conduct = watched(two("7S 4C 8H", ours=RUN), "draw", "add 0 7S", "discard 4C")
    assert set(+conduct.times) == {Rate.MORTO}


SET = ["7S 7D 7C"]


@pytest.mark.parametrize(
    ("rate", "position", "moves"),
    [
        (Rate.DISCARDS_FIT, two("7H 4C", ours=SET), "draw, discard 7H"),
        (Rate.FEEDS, two("7H 4C", theirs=SET), "draw, discard 7H"),
        (
            Rate.DIRTIES_BEST_RUN,
            four("JK 4C 9S", ours=RUN, pile="8S"),
            "take add 0 JK 8S, discard 4C",
        ),
    ],
    ids=lambda value: value.name if isinstance(value, Rate) else "",
)
def test_the_referee_knows_sets_and_the_closed_pile(rate, position, moves):
    assert watched(after(position, game="closed"), *moves.split(", ")).times[rate] == 1


def test_the_referee_knows_who_began_the_melds_of_an_opening():
    table = four("TD 4C", "QS KS AS JD QD KD AD 4C", turn=2, vulnerable=[True, False])
    moves = "draw, lay QS KS AS / JD QD KD AD, discard 4C, draw, discard AH, draw, add 1 TD"
    conduct = watched(after(table, opening=75), *moves.split(", "), "discard 4C")
    assert conduct.times[Rate.BUILDS] == 1


@pytest.mark.parametrize(("top", "offers"), [("7H", 1), ("QD", 0)])
def test_a_closed_pile_is_on_offer_only_to_a_seat_that_can_take_it(top, offers):
    position = after(two("4C 9S", pile=f"3C {top}", ours=SET), game="closed")
    assert watched(position, "draw").chances[Rate.TAKES] == offers
