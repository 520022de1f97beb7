"""What the site promises of each level and of the partner, on set positions."""

import pytest

from bots.mind import hard
from bots.mind.engine.bags import NO_CARD
from bots.mind.engine.manners import dawdling_price
from bots.mind.engine.reading import read_view
from bots.mind.engine.scene import Ending
from tests.positions import CLEAN_CANASTRA, MORTO, OTHER_MORTO, after, start

from .seats import LEVELS, LONG_STOCK, bot_view, discard_of, move_of, turn_of

ODDS = "AS 4S QS 5H 9H AH 5D AD 4C TC KC"
"""An opponent's eleven cards."""
BOTH_MORTOS = (MORTO, OTHER_MORTO)


def early(*hands, draws="KH", **table):
    """Seat 0, early in a hand, when it has drawn a card."""
    return after(before_drawing(*hands, draws=draws, **table), "draw")


def before_drawing(*hands, draws="KH", **table):
    spare = LONG_STOCK.removeprefix("KH")
    table.setdefault("mortos", () if "took" in table else BOTH_MORTOS)
    return after(_without_third_copies(start(*hands, stock=draws + spare, **table)))


def _without_third_copies(position):
    """Drop from the stock what the rest of the position has used up."""
    melds = [meld for side in position["melds"] for meld in side]
    groups = [*position["hands"], position["pile"], *melds, position["stock"][:1]]
    used = [card for group in groups for card in group]
    unused = [rank + suit for suit in "CDHS" for rank in "3456789TJQKA" for _ in range(2)]
    for card in used:
        if card in unused:
            unused.remove(card)
    position["mortos"] = [[unused.pop() for _ in morto] for morto in position["mortos"]]
    position["stock"][1:] = unused[: len(position["stock"]) + 10]
    return position


def with_each_spare_card(hand):
    return [f"{hand} {rank}{suit}" for suit in "CD" for rank in "3456789TJQK"]


class TestEasy:
    def test_it_overlooks_a_play_sometimes_and_makes_it_mostly(self):
        hands = with_each_spare_card("7S 4H 9H QH KS AS")
        turns = [turn_of("easy", early(hand, ODDS, ours=["4S 5S 6S"]))[0] for hand in hands]
        made = sum("add 0 7S" in moves for moves in turns)
        assert len(hands) / 2 < made < len(hands)

    def test_it_sees_only_the_top_of_the_pile(self):
        def takes(pile):
            hands = with_each_spare_card("4H 9H QH KS")
            tables = (before_drawing(hand, ODDS, pile=pile, ours=["4S 5S 6S"]) for hand in hands)
            return sum(move_of("easy", table) == "take" for table in tables)

        assert takes("7S 8S 6H") == 0
        assert takes("6H 8S 7S") > 10

    def test_it_does_not_sit_on_a_hand_of_wilds(self):
        ours = [CLEAN_CANASTRA, "4H 5H 6H", "8D 9D TD", "4C 5C 6C"]
        position = early("2D JK JK JK", ODDS, ours=ours, took=[True, True])
        assert len(turn_of("easy", position)[1].hands[0]) <= 2

    def test_it_keeps_cards_that_go_together(self):
        assert discard_of("easy", early("8S 9S 4H 5H JD QD 7C", ODDS, draws="JH")) in ("7C", "JH")


@pytest.mark.parametrize("level", ["medium", "hard"])
class TestMediumAndHard:
    def test_they_take_a_pile_with_a_canastra_buried_in_it(self, level):
        hand, ours = "4H 9H QH KD 6C 8D", ["4S 5S 6S 7S 8S"]
        assert move_of(level, before_drawing(hand, ODDS, pile="9S TS 3D", ours=ours)) == "take"

    def test_they_leave_a_useless_card(self, level):
        position = before_drawing("4H 5H 9D TD 6C 7C", ODDS, pile="5S", ours=[CLEAN_CANASTRA])
        assert move_of(level, position) == "draw"

    @pytest.mark.parametrize("theirs", ["4C 5C 6C", "9C JK JC", "4C 5C JK", "3C 4C 5C 6C"])
    def test_they_break_up_a_pair_rather_than_feed_a_sequence(self, level, theirs):
        feed = "TC" if "9C" in theirs else "7C"
        position = early(f"{feed} 8S 9S 4D 5D QH", "AS 4S QS 5H 9H", theirs=[theirs])
        assert discard_of(level, position) != feed


class TestHard:
    @pytest.mark.parametrize(("taken", "unsafe"), [("7C 8C TC JC", "9C"), ("7D 8D TD JD", "9D")])
    def test_it_remembers_what_was_taken_from_the_pile(self, taken, unsafe):
        table = before_drawing("9C 9D 5S 6S JH QH", "AS KS 3H 3S", pile=taken, turn=1, draws="4H")
        position = after(table, "take", "discard KS", "draw")
        lines = hard.Analysis(bot_view(position)).discards()
        assert lines["9D" if unsafe == "9C" else "9C"].points > lines[unsafe].points + 10
        assert discard_of("hard", position) != unsafe

    def test_it_keeps_a_joker_rather_than_start_a_meld_with_it(self):
        _, end = turn_of("hard", early("JK 8S 9S 4D 6D QH 3C 9C KC AH 5H", ODDS))
        assert "JK" in end.hands[0]

    def test_it_spends_a_joker_on_a_canastra(self):
        ours, theirs = [CLEAN_CANASTRA, "8D 9D TD JD QD KD"], ["3H 4H 5H 6H 7H 8H 9H"]
        position = early("JK 4C QC 8C", "AS 4S 5D", ours=ours, theirs=theirs, took=[True, True])
        assert turn_of("hard", position)[1].melds[0][1].canastra == "dirty"

    def test_it_sheds_points_when_they_are_about_to_go_out(self):
        def keeps(their_hand, their_meld):
            hand = "JK QS KS 4D 7D 3C 6C 9C AH 5H"
            position = early(hand, their_hand, theirs=[their_meld], took=[False, True], draws="TD")
            return turn_of("hard", position)[1].hands[0]

        assert "JK" in keeps(ODDS, "7H 8H 9H")
        assert "JK" not in keeps("AS", "7H 8H 9H TH JH QH KH")

    @pytest.mark.parametrize(
        ("totals", "goes_out"), [([1000, 900], True), ([0, 1400], False), ([1300, 1400], True)]
    )
    def test_it_does_not_go_out_into_a_lost_match(self, totals, goes_out):
        table = {"ours": [CLEAN_CANASTRA], "theirs": ["3H 4H 5H 6H 7H 8H 9H"], "took": [True, True]}
        position = early("9D TD JD", ODDS, **table)
        _, end = turn_of("hard", position, {"target": 1500, "totals": totals})
        assert end.over == goes_out

    def test_it_does_not_live_off_the_other_hands_discards(self):
        position = before_drawing("8S 9S 4H 5H JD QD 3C", ODDS, pile="TH")
        prices = []
        for discard, theirs in [("3C", "KC"), ("KC", "TC"), ("TC", "AS")]:
            position = after(position, "take", f"discard {discard}", "draw", f"discard {theirs}")
            scene = read_view(bot_view(position)).scene
            prices.append(dawdling_price(scene, Ending(scene.hand, scene.ours, NO_CARD)))
        assert 0 < prices[0] < prices[1] < prices[2]


class TestPartner:
    OTHERS = (ODDS, "3D 7D 7C JC 6H", "8C 8D 3C 6D KD")

    def test_it_builds_on_your_melds(self):
        for hand in with_each_spare_card("7S QD KS 5H JH")[2:11]:
            position = early(hand, *self.OTHERS, ours=["4S 5S 6S", "9D TD JD"])
            assert {"add 0 7S", "add 1 QD"} <= set(turn_of("hard", position)[0])

    @pytest.mark.parametrize("run", ["JH QH KH AH", "7D 8D 9D TD", "4C 5C 6C"])
    @pytest.mark.parametrize("ours", [[], ["4S 5S 6S"], ["3H 4H 5H 6H", "3D 4D 5D"]])
    def test_it_hides_no_run_from_you(self, run, ours):
        for hand in with_each_spare_card(f"{run} 9S KS")[6:11]:
            end = turn_of("hard", early(hand, *self.OTHERS, ours=ours, draws="QS"))[1]
            assert set(run.split()) <= {card for meld in end.melds[0] for card in meld.cards}

    def test_it_keeps_no_wild_while_they_are_about_to_go_out(self):
        table = {"ours": [CLEAN_CANASTRA, "4H 5H 6H"], "theirs": ["7H 8H 9H TH JH QH KH"]}
        for hand in with_each_spare_card("2D 9S KS")[:6]:
            position = early(
                hand, "AS 4S", *self.OTHERS[1:], took=[True, True], draws="QD", **table
            )
            assert "2D" not in turn_of("hard", position)[1].hands[0]

    def test_it_leaves_you_a_small_pile_from_which_it_would_lay_nothing(self):
        hands = with_each_spare_card("8S 9S 4H 5H JD")[:11]
        tables = (before_drawing(hand, *self.OTHERS, pile="QD KS") for hand in hands)
        assert {move_of("hard", table) for table in tables} == {"draw"}

    def test_it_runs_out_to_win_the_morto_for_both(self):
        position = early("7S 9C TC JK", *self.OTHERS, ours=["4S 5S 6S"])
        assert turn_of("hard", position)[1].took_morto[0]

    @pytest.mark.parametrize("run", [CLEAN_CANASTRA, "4S 5S 6S 7S 8S 9S", "7S 8S 9S"])
    def test_it_leaves_your_best_run_clean_even_for_the_morto(self, run):
        _, end = turn_of("hard", early("JS JK", *self.OTHERS, ours=[run]))
        assert end.melds[0][0].clean

    def test_it_dirties_your_best_run_when_the_hand_is_ending(self):
        table = start("JK 4H 9C", *self.OTHERS, stock="KH", ours=["4S 5S 6S 7S 8S 9S"])
        assert turn_of("hard", table)[1].melds[0][0].canastra == "dirty"

    @pytest.mark.parametrize(("total", "goes_out"), [(0, False), (1400, True)])
    def test_it_goes_out_on_your_unplayed_morto_only_to_win_the_match(self, total, goes_out):
        hands = "9D TD JD", ODDS, "TS", "8C 8D 3C 6D KD"
        table = before_drawing(*hands, ours=[CLEAN_CANASTRA], turn=2, draws="KH")
        position = after(table, "draw", "add 0 TS", "discard KH", "draw", "discard 3C", "draw")
        assert position.face_down == {2}
        _, end = turn_of("hard", position, {"target": 1500, "totals": [total, 0]})
        assert end.over == goes_out


@pytest.mark.parametrize("level", LEVELS)
class TestManners:
    def test_it_never_throws_back_the_lone_card(self, level):
        position = after(before_drawing("8S 9S 4H 5H JD QD", ODDS, pile="3C"), "take")
        assert discard_of(level, position) != "3C"

    def test_it_leaves_a_lone_card_that_it_would_have_to_throw_back(self, level):
        position = before_drawing("7S", ODDS, pile="7S", ours=["4S 5S 6S"], took=[True, True])
        assert move_of(level, position) == "draw"

    def test_it_discards_neither_a_wild_nor_a_card_that_fits(self, level):
        for hand in with_each_spare_card("JK 2H 7S 9H")[::4]:
            position = early(hand, ODDS, ours=["4S 5S 6S"], draws="2C")
            assert discard_of(level, position) not in ("JK", "2H", "2C", "7S")

    @pytest.mark.parametrize("wild", ["JK", "2S", "2H"])
    def test_it_leaves_a_clean_canastra_clean(self, level, wild):
        position = early(wild, ODDS, ours=["2S 3S 4S 5S 6S 7S 8S"])
        assert turn_of(level, position)[1].melds[0][0].clean

    def test_it_does_not_pass_a_card_back_and_forth(self, level):
        table = before_drawing("8S 9S 4H 5H JD QD 3C", ODDS, pile="TH", turn=1)
        swaps = ["take", "discard KC", "take", "discard 3C", "take", "discard AS", "take"]
        position = after(table, *swaps, "discard KC", "take", "discard 3C")
        assert position.may_take
        assert move_of(level, position) == "draw"

    def test_it_goes_out_rather_than_drag_on(self, level):
        table = {"ours": [CLEAN_CANASTRA], "theirs": ["3H 4H 5H 6H 7H 8H"], "took": [True, True]}
        assert turn_of(level, early("TS", ODDS, **table))[1].went_out == 0
