"""Easy and Medium in tranca and burraco, and under an opening, the redraw and sets of aces."""

from dataclasses import replace

import pytest

from bots.arena import Contest, run_contest
from games import rules
from games.rules import turn
from tests.positions import after, start

from .seats import discard_of, move_of, turn_of

STOCK = " ".join(f"{rank}{suit}" for suit in "CD" for rank in "456789TJQKA")
MORTO = "3C"
THEIRS = "2H 2H 2D 2D 3H 3D"
BURRACO = "3S 4S 5S JK 7S 8S 9S"
VULNERABLE = {"vulnerable": [True, False]}


def table(hand, *others, game, draws="KH", stock=STOCK, house=None, **more):
    more.setdefault("mortos", [] if "took" in more else [MORTO])
    position = start(hand, *others or [THEIRS], stock=f"{draws} {stock}", **more)
    return after(position, game=game, **house or {})


def drawn(*hands, **more):
    return after(table(*hands, **more), "draw")


@pytest.mark.parametrize("level", ["easy", "medium"])
class TestBoth:
    LOOSE = "3S 4C 7D 9S QC KD 6H"

    def test_a_black_three_waits_for_a_pile_that_is_worth_locking(self, level):
        assert discard_of(level, drawn(self.LOOSE, game="tranca", draws="AS")) != "3S"
        big = "5C 8D JS TC 6S 4D"
        assert discard_of(level, drawn(self.LOOSE, game="tranca", draws="AS", pile=big)) == "3S"

    def test_a_black_three_goes_before_it_can_cost_100(self, level):
        theirs = {"theirs": ["5S 6S 7S 8S 9S TS JS"], "took": [False, True]}
        assert discard_of(level, drawn(self.LOOSE, "AS 4H", game="tranca", **theirs)) == "3S"
        assert (
            discard_of(level, drawn(self.LOOSE, game="tranca", stock="4D", took=[True, True]))
            == "3S"
        )

    @pytest.mark.parametrize(("threes", "kind"), [([], None), (["3H"], "dirty")])
    def test_red_threes_are_worth_a_dirty_canastra(self, level, threes, kind):
        melds = {"ours": ["8D 9D TD JD QD KD"], "theirs": ["5S 6S 7S 8S 9S TS JS"]}
        hands = "2C 4C 7H", "AS 4S QS 5H", "4H 6C", "AH AC 9H 5D"
        more = {"game": "tranca", "took": [False, True], "threes": [threes, []], "draws": "KS"}
        made = turn_of(level, drawn(*hands, **melds, **more))[1].melds[0][0].canastra
        assert made == kind

    def test_it_lays_an_opening_as_one_move_and_spares_its_wild(self, level):
        hand, house = "QS KS AS TH JH QH KH 2C 4C 7D", {"opening": 75}
        position = drawn(hand, game="open", draws="9C", house=house, **VULNERABLE)
        melds = after(position, move_of(level, position)).melds[0]
        assert {" ".join(meld.cards) for meld in melds} == {"QS KS AS", "TH JH QH KH"}

    def test_it_keeps_the_melds_that_are_too_small_to_open_with(self, level):
        hand, house = "QS KS AS 4H 5H 6H 9D", {"opening": 75}
        position = drawn(hand, game="open", draws="7C", house=house, **VULNERABLE)
        assert move_of(level, position) in ("discard 9D", "discard 7C")

    def test_it_takes_a_closed_pile_with_an_opening(self, level):
        more = {"game": "stbl", "pile": "3C 8D AS", "house": {"opening": 75}, **VULNERABLE}
        hands = (f"QS KS TH JH QH KH 7D {rank}C" for rank in "456789TJ")
        moves = [move_of(level, table(hand, **more)) for hand in hands]
        assert moves.count("take lay QS KS AS / TH JH QH KH") > len(moves) / 2

    @pytest.mark.parametrize(("card", "throws"), [("KH", True), ("6S", False), ("JK", False)])
    def test_it_throws_away_a_first_card_that_is_of_no_use(self, level, card, throws):
        position = drawn("4S 5S 9D QC 7H", game="open", draws=card, house={"redraw": True})
        assert (move_of(level, position) == "redraw") == throws

    def test_it_lays_aces_where_only_they_make_a_set(self, level):
        hands = (f"AS AD AC 7S 7D 7H {rank}H" for rank in "3459TJ")
        ends = [
            turn_of(level, drawn(hand, game="open", house={"ace_sets": True})) for hand in hands
        ]
        assert {meld.cards for _, end in ends for meld in end.melds[0]} == {("AS", "AD", "AC")}

    def test_in_burraco_it_closes_with_the_wild_down_and_a_plain_discard(self, level):
        position = drawn("2C", game="burraco", ours=[BURRACO, "4D 5D 6D"], took=[True, True])
        moves, end = turn_of(level, position)
        assert (moves, end.went_out) == (["add 1 2C", "discard KH"], 0)

    def test_it_closes_on_a_semipulito_where_its_wild_has_no_other_place(self, level):
        position = drawn("JK", game="burraco", ours=["3S 4S 5S 6S 7S 8S 9S"], took=[True, True])
        end = turn_of(level, position)[1]
        assert (end.melds[0][0].canastra, end.went_out) == ("semi_clean", 0)

    def test_it_does_not_keep_only_a_wild_that_can_never_close(self, level):
        assert (
            discard_of(level, drawn("2C", game="burraco", ours=[BURRACO], took=[True] * 2)) == "2C"
        )
        position = drawn("2C TS", game="burraco", ours=[BURRACO], took=[True, True])
        assert not all(map(rules.is_wild, turn_of(level, position)[1].hands[0]))

    def test_it_knows_its_last_turn_by_the_dead_stock(self, level):
        position = drawn("JK 4C 9D", game="burraco", stock="4D 5D")
        moves, end = turn_of(level, position)
        assert (moves, end.over) == (["discard JK"], True)

    def test_a_card_goes_where_it_makes_a_semipulito(self, level):
        ours = ["TS JS QS", "JK 3S 4S 5S 6S 7S 8S"]
        assert move_of(level, drawn("9S 4C 7D", game="burraco", ours=ours)) == "add 1 9S"

    @pytest.mark.parametrize(
        ("played", "totals", "goes_out"),
        [(2, [0, 900], False), (1, [0, 900], True), (2, [0, 0], True)],
    )
    def test_it_does_not_close_into_a_loss_in_the_last_of_so_many_hands(
        self, level, played, totals, goes_out
    ):
        position = drawn("TS", game="burraco", ours=[BURRACO], took=[True, True])
        match = {"target": None, "hands": 3, "played": played, "totals": totals}
        assert turn_of(level, position, match)[1].over == goes_out


class TestMedium:
    def test_a_black_three_goes_before_a_card_that_feeds_them(self):
        position = drawn("3C 8S 4D 5D QH JH 9C", game="tranca", draws="TC", theirs=["5S 6S 7S"])
        assert discard_of("medium", position) == "3C"

    def test_in_tranca_a_4_has_no_use_for_the_cards_below_it(self):
        position = drawn("2S 4S 9D JD 6H 8H QC", game="tranca", draws="AC")
        assert discard_of("medium", position) == "4S"

    def test_of_two_long_melds_it_makes_one_a_burraco_and_keeps_the_other_clean(self):
        ours = ["5S 5S 5H 5H 5D 5C", "KS KS KH KD KD KC"]
        hands = "JK 2C 4C 9D QH", "AS 4S QS", "4H 6C", "AH AC 9H"
        end = turn_of(
            "medium",
            drawn(
                *hands,
                game="burraco",
                ours=ours,
                draws="7S",
                stock="4D " * 2 + "6D 7D 8D 9C TC JC QC 7C 8C 3C 3D",
                took=[True, True],
            ),
        )[1]
        assert sorted(meld.bonus for meld in end.melds[0]) == [0, 100]

    def test_it_leaves_a_pile_with_a_black_three_in_it_when_they_may_go_out(self):
        melds = {"ours": ["8D 9D TD"], "theirs": ["5S 6S 7S 8S 9S TS JS"], "took": [False, True]}
        for thrown, move in (("3C", "draw"), ("6H", "take add 0 JD")):
            position = drawn(f"{thrown} 4C 7H", f"{THEIRS} JD", game="tranca", **melds)
            position = after(position, f"discard {thrown}", "draw", "discard JD")
            assert move_of("medium", position) == move


@pytest.mark.parametrize("game", ["open", "tranca"])
def test_a_rule_that_they_have_never_heard_of_does_not_break_them(monkeypatch, game):
    """The arena raises an error at an illegal move or a stuck hand."""
    discard, lay_down, refused = turn._discard, turn._lay_down, []

    def refuse():
        refused.append(True)
        raise rules.IllegalMoveError(rules.Reason.THROWN_BACK)

    def no_kings_while_there_is_another(position, card):
        is_banned = card[0] == "K" and any(other[0] != "K" for other in position.hand)
        return refuse() if is_banned else discard(position, card)

    def no_adding_two_at_once(position, move):
        is_banned = isinstance(move, rules.Add) and len(move.cards) > 1
        return refuse() if is_banned else lay_down(position, move)

    monkeypatch.setattr(turn, "_discard", no_kings_while_there_is_another)
    monkeypatch.setattr(turn, "_lay_down", no_adding_two_at_once)
    assert run_contest(Contest(("medium", "easy"), 4, 2, rules=rules.GAMES[game]), 1).hands == 2
    assert refused


def test_they_play_a_game_that_mixes_the_fields_of_the_others(monkeypatch):
    mixed = {"closed_pile": False, "out_by_discard": True, "dead_stock": 3, "second_sets": False}
    game = replace(rules.GAMES["tranca"], name="mixed", **mixed)
    monkeypatch.setitem(rules.GAMES, game.name, game)
    assert run_contest(Contest(("medium", "easy"), 2, 2, rules=game), 1).hands == 2
