"""Hard's good sense, pace and memory, and the ways to ask its opinion."""

import re
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from bots.arena import Contest, run_contest
from bots.arena.conduct import Rate
from bots.mind.engine.bags import names_in
from bots.mind.engine.pace import BRISK, STEADY, pace_against
from bots.mind.engine.reading import read_view
from bots.mind.engine.scene import PATIENT
from bots.mind.engine.taking import ways_to_take
from bots.mind.hard import Analysis
from games import rules
from games.rules import GAMES, Discard, Draw, parse_move
from games.rules.position import Played
from tests.positions import CLEAN_CANASTRA, after, random_hand, random_rules, start

from .seats import LONG_STOCK, bot_view, discard_of, move_of, turn_of
from .test_promises import ODDS, before_drawing, early

BRAZILIAN = "open", "closed", "stbl"
SPADES = "AS 4S QS 5S 9S"
OTHERS = {2: (SPADES,), 4: (SPADES, "3D 7D 7C JC 6C", "8C 8D 3C 6D KD")}


def under(game, position):
    return replace(position, rules=GAMES[game])


def scene_of(position):
    return read_view(bot_view(position)).scene


def moves(*texts):
    return tuple(map(parse_move, texts))


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(
    ("game", "down", "held", "bonus"),
    [
        *((game, "3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", "2H AH", 1000) for game in BRAZILIAN),
        ("tranca", "4H 5H 6H 7H 8H", "9H TH", 200),
        ("burraco", "JK 4H 5H 6H 7H 8H 9H", "TH", 150),
        ("open", "3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "2H AH", 500),
        ("open", "3H 4H 5H 6H 7H", "2H AH", 200),
        ("open", "3H 4H 5H 6H 2H 8H 9H", "7H", 200),
        ("stbl", "9D TD JD", "3H 4H 5H 6H 7H 8H 9H", 200),
        ("closed", "JH JH JS JS JD", "JD JC", 200),
    ],
)
def test_it_lays_the_cards_that_earn_a_bonus(game, down, held, bonus, seats):
    table = start(f"{held} KS 9C", *OTHERS[seats], stock="", ours=[down])
    table["stock"] = ["4D", *(rank + "C" for rank in "45TQKA" * 2), "5D", "5D", "AD", "AD"]
    _, end = turn_of("hard", after(table, "draw", game=game))
    assert max(meld.bonus for meld in end.melds[0]) == bonus


class TestClosedPile:
    def test_it_sees_a_take_with_cards_that_must_first_free_the_wild(self):
        table = before_drawing("JS 4H 9H", ODDS, pile="7S", ours=["9S TS JK QS KS"])
        (way,) = ways_to_take(scene_of(under("stbl", table)))
        assert names_in(way.hand) == ["4H", "9H"]

    def test_it_does_not_dirty_a_clean_canastra_to_take_it(self):
        table = before_drawing("4H 9H QD", ODDS, pile="JK", ours=[CLEAN_CANASTRA])
        assert move_of("hard", under("stbl", table)) == "draw"

    def test_it_does_not_feed_a_set(self):
        table = start("9C 4S 5S JH QH", "3C 5D", stock=LONG_STOCK, theirs=["9S 9H 9D"])
        assert discard_of("hard", after(table, "draw", game="closed")) != "9C"

    def test_it_finds_a_way_out_through_sets_on_a_dirty_canastra(self):
        ours = ["3S 4S 5S JK 7S 8S 9S", "QS QD QD"]
        table = start("QC 6H 6S 2D AS AS AH", "3C 5D", stock=LONG_STOCK, ours=ours)
        position = after(table, "draw", game="closed")
        way_out = Analysis(bot_view(position)).running_out()
        assert reduce(rules.play, way_out.moves, position).went_out == 0

    def buried(self, first, second):
        """Seat 1 has buried two cards under one that seat 0 could add."""
        hands = "4H 9H QD KC JD", f"{first} {second} 3S 5D 6D"
        table = before_drawing(*hands, ours=["4S 5S 6S 7S 8S"], turn=1)
        position = under("stbl", table)
        for theirs, ours in ((first, "KC"), (second, "JD")):
            position = after(position, "draw", f"discard {theirs}", "draw", f"discard {ours}")
        return after(position, "draw", "discard 3S")

    def test_it_remembers_the_buried_cards(self):
        rich, poor = self.buried("9S", "TS"), self.buried("3D", "7C")
        assert bot_view(rich)["pile"] == bot_view(poor)["pile"] == ["3S"]
        assert names_in(scene_of(rich).pile) == ["3S", "9S", "TS", "JD", "KC"]
        best = Analysis(bot_view(rich)).best()
        assert reduce(rules.play, best.moves, rich).melds[0][0].is_clean_canastra
        assert best.points > Analysis(bot_view(poor)).best().points + 30

    def test_it_knows_who_took_them(self):
        position = after(self.buried("9S", "TS"), "take add 0 3S", "discard 4H")
        assert names_in(scene_of(position).follower.known) == ["9S", "TS", "JD", "KC"]


class TestPace:
    def after_their_turns(self, draws):
        """Seat 1 draws or takes and lays nothing, while seat 0 draws."""
        position = before_drawing("8S 9S 4H 5H JD QD", ODDS, pile="KS", turn=1)
        for draw in draws:
            position = after(position, draw, f"discard {position.hand[0]}", "draw")
            position = after(position, f"discard {position.hand[-1]}")
        return after(position, "draw", f"discard {position.hand[0]}")

    @pytest.mark.parametrize(
        ("draws", "pace"),
        [
            ([], BRISK),
            (["draw"] * 5, BRISK),
            (["draw", "draw", "take"] * 2, BRISK),
            (["take"] * 5, PATIENT),
            (["take"] * 2 + ["draw"], STEADY),  # of two passes, only the one of four cards counts
            (["take"] * 2 + ["draw"] * 4, BRISK),
            (["draw"] * 6 + ["take"] * 3, BRISK),
        ],
    )
    def test_it_slows_down_only_for_an_opponent_who_drags(self, draws, pace):
        assert scene_of(self.after_their_turns(draws)).pace == pace

    def test_passing_a_pile_that_hard_keeps_small_also_shows_that_they_have_stopped(self):
        def turn(seat, taken=()):
            first = Played(seat, rules.Take() if taken else rules.Draw(), taken)
            return [first, Played(seat, rules.Discard("KS"))]

        swaps, small_pass = turn(1, ("4H",)) * 2, turn(0, ("KS", "KS")) + turn(1)
        paces = [pace_against(swaps + small_pass * n, 1, rules.OPEN) for n in (0, 12)]
        assert paces == [PATIENT, BRISK]

    def test_advice_is_brisk_whatever_the_opponent_does(self):
        view = bot_view(self.after_their_turns(["take"] * 5))
        own, advice = Analysis(view).drawing(), Analysis(view, brisk=True).drawing()
        assert own.worth == own.points
        assert advice.worth < advice.points - 50


class TestAnalysis:
    @pytest.mark.parametrize("seed", range(8))
    def test_its_answers_are_legal_and_agree_in_anybody_s_hand(self, seed):
        positions = list(random_hand(seed, 2 + seed % 2 * 2, random_rules(seed)))[:-1]
        for position in positions[seed :: len(positions) // 12]:
            analysis = Analysis(bot_view(position), brisk=True)
            best = analysis.best()
            if position.phase == "draw":
                lines = [analysis.drawing(), *analysis.takings()]
                assert bool(lines[1:]) == bool(rules.legal_takes(position))
                again = lines[0] if best.moves == (Draw(),) else analysis.taking(best.moves[0])
            else:
                lines = [*analysis.discards().values(), *filter(None, [analysis.running_out()])]
                legal = [move for move in rules.legal_moves(position) if isinstance(move, Discard)]
                assert [line.moves[0] for line in analysis.discards().values()] == legal
                again = analysis.line(best.moves)
            assert again.moves == best.moves
            assert again.merit == pytest.approx(best.merit, abs=0.1)
            for line in (best, *lines):
                assert reduce(rules.play, line.moves, position).over == line.ends_hand

    def test_a_line_that_ends_the_hand_is_counted(self):
        table = {"ours": [CLEAN_CANASTRA], "theirs": ["3H 4H 5H 6H 7H 8H 9H"], "took": [True, True]}
        view = bot_view(early("9D TD JD", ODDS, **table), {"target": 1500, "totals": [0, 1400]})
        way_out = Analysis(view).running_out()
        assert way_out.moves == moves("lay 9D TD JD", "discard KH")
        assert (way_out.ends_hand, way_out.loses_match, way_out.wins_match) == (True, True, False)
        # Three tens and the bonus, less their eleven cards of about 11 points each.
        assert way_out.points == pytest.approx(30 + 100 + 11 * 11, abs=15)

    def test_a_line_must_be_legal_and_finish_the_turn(self):
        analysis = Analysis(bot_view(early("7S 9D 4C", ODDS, ours=["4S 5S 6S"])))
        with pytest.raises(ValueError, match="must end with a discard"):
            analysis.line(moves("add 0 7S"))
        with pytest.raises(rules.IllegalMoveError):
            analysis.line(moves("add 0 9D", "discard 4C"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("played", [(), ("draw",)], ids=["before the draw", "after it"])
def test_the_example_in_the_manual_runs(game, played):
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"### Asking Hard\s+```python\n(.*?)```", manual, re.S)
    table = start("3H 4H 5H 9C KS", ODDS, stock=LONG_STOCK, pile="6H")
    names = {"view": bot_view(after(table, *played, game=game))}
    exec(example, names)
    assert names["best"].moves


@pytest.mark.parametrize(("game", "floor"), [("open", 300), ("stbl", 50), ("closed", 50)])
@pytest.mark.slow
def test_it_beats_club_and_keeps_its_manners(game, floor):
    report = run_contest(Contest(("hard", "club"), 4, games=20, rules=GAMES[game]), jobs=1)
    assert report.margin > floor
    never = Rate.FEEDS, Rate.DIRTIES_CANASTRA, Rate.DIRTIES_BEST_RUN, Rate.STRANDS_PARTNER
    assert {rate: report.conduct[0].times[rate] for rate in never} == dict.fromkeys(never, 0)


@pytest.mark.parametrize(("top", "credit"), [("AC", 100), ("AH", 0)])
def test_passing_a_pile_that_makes_a_canastra_has_a_price(top, credit):
    table = {"pile": f"KH 3S {top}", "ours": ["8C 9C TC JC QC KC"]}
    (take,) = Analysis(bot_view(before_drawing("4D 7S 5H KD TH", "4H 6D", **table))).takings()
    assert take.merit - take.worth == pytest.approx(credit)
