import pytest

from games import rules
from tests.positions import CLEAN_CANASTRA, MORTO, OTHER_MORTO, after, start

THEIRS = "KS QS 9H"


def refusal(position, *moves):
    position = after(position, *moves[:-1])
    with pytest.raises(rules.MoveError) as error:
        after(position, moves[-1])
    return error.value.reason.code


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["discard 5D"], "draw_first"),
        (["lay 5D 6D 7D"], "draw_first"),
        (["take"], "empty_pile"),
        (["draw", "draw"], "already_drew"),
        (["draw", "discard AS"], "not_in_hand"),
        (["draw", "lay 5D 5D 6D"], "not_in_hand"),
        (["draw", "add 0 5D"], "no_such_meld"),
        (["draw", "undo"], "nothing_to_undo"),
        (["draw", "lay 5D 6D 7D", "discard KH", "undo"], "nothing_to_undo"),
        (["pass"], "bad_move"),
        (["add -1 5D"], "bad_move"),
        (["discard 1D"], "bad_card"),
    ],
)
def test_refusals(moves, reason):
    position = start("5D 6D 7D 9C JC", THEIRS, theirs=["2D 3D 4D"])
    assert refusal(position, *moves) == reason


def test_notation_is_read_in_any_case_and_written_in_one():
    assert str(rules.parse_move("  ADD 1  10h jk ")) == "add 1 TH JK"


def test_undo_goes_back_one_move_at_a_time_and_leaves_no_trace():
    drawn = after(start("5D 6D 7D 8D 9C JC", THEIRS), "draw")
    laid = after(drawn, "lay 5D 6D 7D")
    assert after(laid, "add 0 8D", "undo") == laid
    assert after(laid, "add 0 8D", "undo", "undo") == drawn


class TestSwappingOneCard:
    position = start("5D 6D 7D 9C JC", THEIRS, pile="AS")
    three_rounds = ["take", "discard AS"] * 6

    def test_the_fourth_idle_take_is_refused(self):
        assert refusal(self.position, *self.three_rounds, "take") == "idle_take"

    def test_a_larger_pile_may_be_taken(self):
        moves = [*self.three_rounds[:-2], "draw", "discard KH"]
        assert after(self.position, *moves).may_take

    def test_laying_starts_the_count_again_unless_it_is_undone(self):
        laid = ["take", "lay 5D 6D 7D"]
        assert after(self.position, *laid, *self.three_rounds[1:]).may_take
        assert not after(self.position, *laid, "undo", *self.three_rounds[1:]).may_take


class TestMorto:
    position = start("5D 6D", THEIRS, stock="7D KH 4H", mortos=[MORTO, OTHER_MORTO])
    by_discard = start("5D 6D 7D", THEIRS, mortos=[MORTO])

    def test_laying_out_picks_it_up_at_once_and_for_good(self):
        position = after(self.position, "draw", "lay 5D 6D 7D")
        assert (position.hand, position.phase) == (tuple(MORTO.split()), "play")
        assert refusal(position, "undo") == "morto_seen"

    def test_discarding_out_leaves_it_face_down_until_the_next_turn(self):
        position = after(self.by_discard, "draw", "lay 5D 6D 7D", "discard KH")
        view = rules.view_of(position, 0)
        assert (view["hand"], view["hand_sizes"][0], view["took_morto"][0]) == ([], 11, True)
        assert rules.view_of(after(position, "draw", "discard KS"), 0)["hand"] == MORTO.split()

    def test_face_down_at_the_end_it_costs_100_and_its_cards_do_not_count(self):
        moves = ["draw", "lay 5D 6D 7D", "discard KH", "draw", "discard KS"]
        position = after(self.by_discard | {"stock": ["KH", "4H"]}, *moves)
        assert position.over
        assert rules.score(position)[0] == 15 - 100
        assert rules.view_of(position, 1)["result"]["hands"][0] == []

    def test_a_partner_may_go_out_on_a_face_down_morto(self):
        position = start(
            "5D 6D 7D", "KS QS", "TS", "9H 9C", stock="KH 4H JS 3H",
            ours=[CLEAN_CANASTRA], mortos=[MORTO],
        )  # fmt: skip
        moves = ["draw", "lay 5D 6D 7D", "discard KH", "draw", "discard KS", "draw", "add 0 TS JS"]
        sheet = rules.score_sheet(after(position, *moves), 0)
        assert (sheet["going_out"], sheet["morto"], sheet["in_hand"]) == (100, -100, 0)

    def test_an_untaken_one_becomes_the_stock_and_then_nobody_can_run_out(self):
        position = after(self.by_discard | {"stock": ["KH"], "turn": 1}, "draw", "discard KH")
        assert position.stock == tuple(MORTO.split())
        assert refusal(position, "draw", "lay 5D 6D 7D") == "no_morto_left"


class TestGoingOut:
    @pytest.mark.parametrize("last", ["discard TS", "add 0 TS"])
    def test_by_discarding_or_by_laying(self, last):
        position = start("5D 6D 7D", THEIRS, stock="TS 4H", ours=[CLEAN_CANASTRA])
        position = after(position, "draw", "lay 5D 6D 7D", last)
        assert position.went_out == 0
        assert rules.score(position) == [45 + 15 + 200 + 100 + 10 * ("add" in last), -30]
        assert refusal(position, "draw") == "hand_over"

    def test_needs_a_clean_canastra(self):
        position = start("5D 6D 7D", THEIRS, ours=["3S 4S JK 6S 7S 8S 9S"])
        assert refusal(position, "draw", "lay 5D 6D 7D") == "needs_clean_canastra"

    def test_the_canastra_must_still_be_clean_afterwards(self):
        position = start("JK", THEIRS, ours=[CLEAN_CANASTRA])
        assert refusal(position, "draw", "add 0 JK") == "needs_clean_canastra"

    def test_two_last_cards_that_make_the_canastra_go_together(self):
        position = start("8S", THEIRS, stock="9S 4H", ours=["3S 4S 5S 6S 7S"])
        assert refusal(position, "draw", "add 0 8S") == "play_together"
        assert after(position, "draw", "add 0 8S 9S").went_out == 0


@pytest.mark.parametrize(
    ("totals", "winner"),
    [([1495, 900], None), ([1500, 900], 0), ([1600, 1605], 1), ([1600, 1600], None)],
)
def test_match_winner(totals, winner):
    assert rules.match_winner(totals, 1500) == winner


def test_options_name_the_melds_that_accept_a_selection_and_the_likely_slips():
    position = after(start("TS JK 5D 6D 9C QC", THEIRS, ours=[CLEAN_CANASTRA, "7D 8D 9D"]), "draw")
    assert rules.single_card_options(position) == {
        "TS": {"add": [0], "caution": "fits"},
        "JK": {"add": [0, 1], "dirties": [0], "caution": "wild"},
        "6D": {"add": [1], "caution": "fits"},
    }
    assert rules.options_for(position, ("5D", "6D", "JK")) == {"lay": True, "add": [1]}
    assert rules.options_for(position, ("AS", "KS", "QS")) == {}


def test_a_card_that_fits_but_must_be_kept_names_its_meld():
    position = after(start("8S", "3C", stock="KC 4D", ours=["9H TH JH", "5S 6S 7S"]), "draw")
    assert rules.options_for(position, ("8S",)) == {"blocked": [1]}
    assert rules.options_for(position, ("4S",)) == {}
