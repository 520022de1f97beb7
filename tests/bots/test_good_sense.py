"""Plays that a person would call stupid, by kind: Easy and Medium make none of them."""

from dataclasses import replace

import pytest

from games.rules import GAMES, read_meld
from tests.positions import CLEAN_CANASTRA, MORTO, after, start

from .seats import LONG_STOCK, discard_of, move_of, turn_of
from .test_promises import ODDS, before_drawing, early, with_each_spare_card

ACE_TO_KING = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
SPADES_MORTO = "AS 3S 3S 5S 6S 6S 7S 8S TS JS QS"
SPADES = "AS 4S QS 5S 9S"
"""An opponent's hand that leaves the other suits free."""


@pytest.mark.parametrize("level", ["easy", "medium"])
class TestBoth:
    @pytest.mark.parametrize(
        ("card", "other", "best"),
        [
            ("7H", "8H 9H TH JK QH KH AH", "2H 3H 4H 5H 6H 8H 9H"),
            ("7H", "8H 9H TH JH QH KH AH", "AH 2H 3H 4H 5H 6H"),
            ("7H", "8H 9H JK", "3H 4H 5H 6H"),
        ],
    )
    def test_a_card_goes_where_it_does_most(self, level, card, other, best):
        for ours in ([other, best], [best, other]):
            position = early(f"{card} 4C 9D", SPADES, ours=ours, draws="KC")
            assert move_of(level, position) == f"add {ours.index(best)} {card}"

    def test_on_the_last_turn_it_sheds_what_costs_most(self, level):
        position = after(start("JK JK 9C KS", "3C 5D", stock="4D", ours=["4S 5S 6S"]), "draw")
        assert turn_of(level, position)[0] == ["add 0 JK", "discard JK"]

    def test_on_the_last_turn_a_wild_makes_a_canastra_if_it_can(self, level):
        ours = ["4S 5S 6S", "4D 5D 6D 7D 8D 9D", CLEAN_CANASTRA]
        position = after(start("2C 9C KS", "3C", stock="4H", ours=ours), "draw")
        assert move_of(level, position) == "add 1 2C"

    @pytest.mark.parametrize("theirs", ["3C 4C 5C", "9D TD JD"])
    def test_it_discards_its_one_plain_card_and_no_wild(self, level, theirs):
        position = early("2C 6C JK", SPADES, theirs=[theirs], took=[True, True], draws="JK")
        assert discard_of(level, position) == "6C"

    def test_left_with_wilds_alone_it_parts_with_a_2_before_a_joker(self, level):
        for two in ("2C", "2D", "2H", "2S"):
            assert discard_of(level, early(two, SPADES, took=[True, True], draws="JK")) == two

    def test_it_lays_nothing_that_leaves_it_only_wilds_to_discard(self, level):
        position = early("JK JK 2C", SPADES, ours=["4H 5H JK"], took=[True, True], draws="7H")
        assert discard_of(level, position) == "7H"

    def test_it_keeps_the_cards_that_it_needs_to_finish_a_canastra(self, level):
        position = early("9D TD JD 4C", SPADES, ours=["4H 5H 6H 7H"], took=[True, True], draws="KC")
        assert len(turn_of(level, position)[1].hands[0]) == 4

    def test_cards_for_one_meld_go_down_together(self, level):
        position = early("7S 8S 4C", ODDS, ours=["4S 5S 6S"], draws="KD")
        assert move_of(level, position) == "add 0 7S 8S"

    def test_it_does_not_take_a_closed_pile_by_dirtying_a_clean_canastra(self, level):
        table = before_drawing("4H 9H QD", ODDS, pile="3C 8D KD 6H 7D JK", ours=[CLEAN_CANASTRA])
        assert move_of(level, _under(table, "stbl")) == "draw"

    def test_it_mostly_takes_a_closed_pile_whose_top_card_fits(self, level):
        hands = with_each_spare_card("4H 9H QH KS")
        tables = (before_drawing(hand, ODDS, pile="3H 7S", ours=["4S 5S 6S"]) for hand in hands)
        moves = [move_of(level, _under(table, "stbl")) for table in tables]
        assert moves.count("take add 0 7S") > 0.7 * len(hands)

    def test_it_goes_out_on_a_dirty_canastra_where_that_serves(self, level):
        table = start("TS", ODDS, stock=LONG_STOCK, ours=["3S 4S 5S JK 7S 8S 9S"])
        assert turn_of(level, after(table, "draw", game="closed"))[1].went_out == 0

    def test_with_a_partner_it_dirties_the_best_run_to_go_out(self, level):
        hands = "JK", "AS 4S QS", "3D 7D", "8H 8D 3H 6D KD"
        position = early(*hands, ours=["4S 5S 6S 7S 8S 9S"], took=[True, True])
        assert turn_of(level, _under(position, "closed"))[1].went_out == 0

    @pytest.mark.parametrize(("totals", "goes_out"), [([1000, 900], True), ([0, 1400], False)])
    def test_it_does_not_go_out_into_a_lost_match(self, level, totals, goes_out):
        table = {"ours": [CLEAN_CANASTRA], "theirs": ["3H 4H 5H 6H 7H 8H 9H"], "took": [True, True]}
        match = {"target": 1500, "totals": totals}
        assert turn_of(level, early("9D TD JD", ODDS, **table), match)[1].over == goes_out

    @pytest.mark.parametrize(("total", "goes_out"), [(0, False), (1400, True)])
    def test_it_goes_out_on_an_unplayed_morto_only_to_win_the_match(self, level, total, goes_out):
        hands = "9D TD JD", ODDS, "TS", "8C 8D 3C 6D KD"
        table = before_drawing(*hands, ours=[CLEAN_CANASTRA], turn=2)
        position = after(table, "draw", "add 0 TS", "discard KH", "draw", "discard 3C", "draw")
        match = {"target": 1500, "totals": [total, 0]}
        assert turn_of(level, position, match)[1].over == goes_out


def _under(position, game):
    melds = [[read_meld(meld.cards, GAMES[game]) for meld in side] for side in position.melds]
    return replace(position, rules=GAMES[game], melds=tuple(map(tuple, melds)))


def test_easy_lays_a_meld_with_a_joker_when_it_has_wilds_to_spare():
    turns = [
        turn_of("easy", early(hand, ODDS))[1].melds[0]
        for hand in with_each_spare_card("JK JK 8S 9S 4H QH")
    ]
    assert sum(any(not meld.clean for meld in melds) for melds in turns) > 0.7 * len(turns)


class TestMedium:
    @pytest.mark.parametrize("pile", ["5S AH", "AH 5S", "AH 5S 9C"])
    @pytest.mark.parametrize("their_hand", [SPADES, "AS"])
    def test_it_takes_a_pile_that_raises_a_canastra(self, pile, their_hand):
        table = {"ours": [ACE_TO_KING], "theirs": ["3D 4D 5D 6D 7D 8D 9D"], "took": [True, True]}
        assert (
            move_of("medium", before_drawing("4C KD", their_hand, pile=pile, draws="KC", **table))
            == "take"
        )

    @pytest.mark.parametrize("game", GAMES)
    @pytest.mark.parametrize("others", [[], ["4S 5S 6S 7S 8S 9S TS"], ["4D 5D 6D"]])
    def test_early_in_the_hand_it_keeps_a_long_run_clean(self, game, others):
        position = early("JK 4C 9D KS QC", ODDS, ours=["6H 7H 8H 9H TH JH", *others])
        assert turn_of("medium", _under(position, game))[1].melds[0][0].clean

    def test_it_spends_no_second_wild_on_a_canastra_that_could_still_be_cleaned(self):
        position = early("JK 4C 9D KH", ODDS, ours=["3S 4S 5S 6S 2S 8S 9S"], draws="QC")
        assert "JK" in turn_of("medium", position)[1].hands[0]

    def test_it_takes_a_joker_from_a_closed_pile_and_leaves_its_best_run_clean(self):
        table = before_drawing("4H 9H QD KC", ODDS, pile="JK", ours=["4S 5S 6S 7S", "4D 5D 6D"])
        assert move_of("medium", _under(table, "stbl")) == "take add 1 JK"

    def test_it_waits_a_few_turns_to_join_two_runs_and_then_lays_the_second(self):
        hand = "TC JC QC KC 3H 7H JH 4S 9S"
        stock = " ".join(f"{rank}D {rank}D" for rank in "3579JK468TQA")
        table = start(hand, "AS", stock=stock, ours=["4C 5C 6C 7C 8C"], mortos=[SPADES_MORTO])
        position, laid = after(table), []
        for _ in range(10):
            _, position = turn_of("medium", after(position, "draw"))
            laid.append(any("KC" in meld.cards for meld in position.melds[0]))
            position = after(position, "draw", f"discard {position.stock[0]}")
        assert (laid[0], laid[-1]) == (False, True)

    @pytest.mark.parametrize(("partner", "goes_out"), [("3D 7D", True), (MORTO, False)])
    def test_it_gives_a_partner_with_a_full_hand_time_to_lay(self, partner, goes_out):
        hands = "9D TD JD", "AS 4S QS", partner, "8H 8D 3H 6D KD"
        position = early(*hands, ours=[CLEAN_CANASTRA], took=[True, True])
        assert turn_of("medium", position)[1].over == goes_out

    @pytest.mark.parametrize(("their_draw", "answer"), [("take", "take"), ("draw", "draw")])
    def test_it_grabs_only_in_answer_to_a_grabber(self, their_draw, answer):
        position = before_drawing("8S 9S 4H 5H JD QD", ODDS, pile="KS", turn=1)
        for mine, theirs in [("8S", "AS"), ("9S", "QS")]:
            position = after(position, "take", f"discard {theirs}", "draw", f"discard {mine}")
        position = after(position, their_draw, "discard AH")
        assert move_of("medium", replace(position, pile=("AH",))) == answer


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("game", ["open", "stbl"])
def test_with_no_safe_discard_it_does_not_hand_over_a_canastra(level, game):
    theirs = ["2C 3C 4C", "8C 9C TC JC QC KC"]
    table = start(
        "AC 5C 7C", "3D 4D 9S QH JH", stock="AC " + LONG_STOCK.replace("AC ", ""), theirs=theirs
    )
    assert discard_of(level, after(table, "draw", game=game)) == "5C"
