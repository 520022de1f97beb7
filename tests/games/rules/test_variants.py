"""Sets, the closed pile and the house rules."""

import random
from itertools import combinations

import pytest

from games import rules
from tests.positions import MORTO, after, start

CLOSED = rules.GAMES["closed"]
DIRTY_CANASTRA = "3S 4S 5S JK 7S 8S 9S"


def refusal(position, *moves, **variant):
    with pytest.raises(rules.IllegalMoveError) as refused:
        after(position, *moves, **variant)
    return refused.value.reason.code


def test_a_house_rule_is_what_differs_from_the_game():
    variant = rules.read_rules(" STBL", {"jokers": "0", "closed_pile": True, "sets": "True"})
    assert (variant.name, variant.house) == ("stbl", {"sets": True, "jokers": 0})


@pytest.mark.parametrize(
    ("cards", "reading", "bonus"),
    [
        ("QC QH QH", "QH QH QC", 0),
        ("2D AS AD", "AS AD 2D", 0),
        ("9S 9S 9H 9H 9D 9D 9C", "9S 9S 9H 9H 9D 9D 9C", 200),
        ("JK 9S 9S 9H 9H 9D 9D 9C 9C", "9S 9S 9H 9H 9D 9D 9C 9C JK", 100),
    ],
)
def test_a_set(cards, reading, bonus):
    meld = rules.read_meld(cards.split(), CLOSED)
    assert (meld.kind, " ".join(meld.cards), meld.bonus) == ("set", reading, bonus)
    assert rules.find_meld(cards.split(), rules.GAMES["stbl"]) is None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("lay 6H 6D", "not_a_meld"),
        ("lay 6H 6D 7C", "not_a_meld"),
        ("lay 2S 2H JK", "set_of_wilds"),
        ("lay 6H 6D 2S JK", "set_with_two_wilds"),
        ("lay 6H 7H TH", "gap"),
        ("add 0 TH", "mixed_ranks"),
        ("add 0 2S", "set_with_two_wilds"),
        ("add 1 6D", "mixed_suits"),
    ],
)
def test_a_refusal_knows_that_there_are_sets(move, reason):
    position = start("6H 6D 7H TH 7C 2S 2H JK", "3C", ours=["9H 9H 2D", "4C 5C 6C"])
    assert refusal(position, "draw", move, game="closed") == reason


class TestClosedPile:
    START = start("5H 6H 9C QD", "3C", pile="8H KS 7H", ours=["8C 8D 8S", "3H 4H 5H"])

    def test_only_its_top_and_its_size_are_seen(self):
        view = rules.view_of(after(self.START, game="closed"), 1)
        assert (view["pile"], view["pile_size"], view["may_take"]) == (["7H"], 3, True)

    def test_the_top_card_goes_down_and_the_rest_come_up(self):
        position = after(self.START, "take lay 5H 6H 7H", game="closed")
        assert (position.hand, position.pile) == (("9C", "QD", "8H", "KS"), ())
        assert rules.log_of(position) == [{"seat": 0, "move": "take lay 5H 6H 7H", "count": 3}]
        assert refusal(position, "undo") == "take_is_final"
        assert after(position, "add 0 8H", "undo") == position

    @pytest.mark.parametrize(
        ("move", "reason"),
        [
            ("take", "pile_is_closed"),
            ("take add 1 6H", "top_card_unused"),
            ("take lay 6H 7H 8H", "not_in_hand"),
            ("take add 1 7H", "gap"),
        ],
    )
    def test_refusals(self, move, reason):
        assert refusal(self.START, move, game="closed") == reason

    def test_an_open_pile_is_taken_bare(self):
        assert refusal(self.START, "take lay 5H 6H 7H", sets=True) == "pile_is_open"

    @pytest.mark.parametrize("buried", ["", "4H", "KS"])
    def test_the_buried_cards_count_among_those_kept_whatever_they_are(self, buried):
        few = start("5H 6H", "3C", pile=f"{buried} 7H")
        assert refusal(few, "take lay 5H 6H 7H", game="stbl") == "needs_clean_canastra"
        enough = start("5H 6H", "3C", pile="9D KS 7H")
        assert after(enough, "take lay 5H 6H 7H", game="stbl").hand == ("9D", "KS")

    def test_a_take_that_empties_the_hand_wins_the_morto(self):
        position = after(start("5H 6H", "3C", pile="7H", mortos=[MORTO]), game="stbl")
        assert after(position, "take lay 5H 6H 7H").hand == tuple(MORTO.split())

    def test_options_and_ways_put_the_top_card_with_the_selection(self):
        position = after(start("6H 8H 9H JK", "3C", pile="KS 7H", ours=["3H 4H 5H"]), game="stbl")
        assert rules.options_for(position, ()) == {}
        assert rules.options_for(position, ("6H", "8H")) == {"lay": True, "add": [0]}
        assert list(map(str, rules.ways_to_take(position)))[:4] == [
            "take add 0 6H 7H",
            "take lay 6H 7H 8H",
            "take lay 7H 8H 9H",
            "take add 0 7H JK",
        ]


def test_without_clean_to_go_out_any_canastra_serves():
    position = start("5D 6D 7D", "3C", ours=[DIRTY_CANASTRA])
    going_out = ("draw", "lay 5D 6D 7D", "discard KH")
    assert after(position, *going_out, game="closed").went_out == 0
    assert refusal(position, *going_out, game="stbl") == "needs_clean_canastra"
    assert refusal(start("5D 6D 7D", "3C"), *going_out, game="closed") == "needs_canastra"


class TestWithoutThrowBack:
    START = start("8D 9C QS KS", "3C", pile="8D", ours=["5D 6D 7D"])

    def test_the_lone_card_and_its_twin_stay_for_this_turn(self):
        taken = after(self.START, "take", throw_back=False)
        assert refusal(taken, "discard 8D") == "thrown_back"
        assert rules.options_for(taken, ("8D",)) == {"add": [0], "barred": True}
        assert [rules.view_of(taken, seat).get("barred") for seat in (0, 1)] == ["8D", None]
        assert after(taken, "discard 9C", "draw", "discard 3C", "draw", "discard 8D").turn == 1

    def test_putting_one_down_lifts_the_ban_and_undoing_that_brings_it_back(self):
        laid = after(self.START, "take", "add 0 8D", throw_back=False)
        assert after(laid, "discard 8D").pile == ("8D",)
        assert refusal(laid, "undo", "discard 8D") == "thrown_back"

    def test_it_lifts_when_there_is_no_other_card(self):
        assert after(start("8D", "3C", pile="8D"), "take", "discard 8D", throw_back=False).turn == 1


def test_a_joker_at_twenty_counts_so_on_the_table_and_in_the_hand():
    position = after(start("JK", "JK", ours=["3S 4S JK"]), joker_points=20)
    assert (rules.score(position), rules.view_of(position, 0)["table_points"]) == (
        [10, -20],
        [30, 0],
    )


@pytest.mark.parametrize(("mortos", "penalty"), [([], 0), ([MORTO], -100)])
def test_a_morto_is_forgiven_only_if_none_was_left(mortos, penalty):
    position = after(start("5H", "6H", mortos=mortos, took=[True, False]), forgive_morto=True)
    assert rules.score_sheet(position, 1)["morto"] == penalty


@pytest.mark.parametrize("seed", range(20))
def test_legal_moves_are_exactly_those_that_play_accepts(seed):
    chance = random.Random(seed)
    pool = ["6H", "7H", "8H", "9H", "7H", "7S", "7D", "7D", "9S", "9D", "2H", "2S", "JK"]
    *hand, top = chance.sample(pool, chance.choice([3, 4, 8]))
    ours = ["3H 4H 5H", chance.choice(["7C 7C 7S", "9C 9C 2D"])]
    to_draw = after(start(" ".join(hand), "3C", stock="4C", pile=top, ours=ours), game="closed")
    to_play = after(start(" ".join(hand), "3C", stock=top, ours=ours), "draw", game="closed")
    subsets = {tuple(sorted(c)) for size in range(1, 9) for c in combinations(to_play.hand, size)}
    layings = [m for c in subsets for m in (rules.Lay(c), rules.Add(0, c), rules.Add(1, c))]
    tried = [*layings, *map(rules.Take, layings), *map(rules.Discard, pool), rules.Draw()]

    def accepted(position, move):
        try:
            return bool(rules.play(position, move))
        except rules.IllegalMoveError:
            return False

    for position in (to_draw, to_play):
        expected = {move for move in tried if accepted(position, move)}
        assert sorted(map(str, rules.legal_moves(position))) == sorted(map(str, expected))
