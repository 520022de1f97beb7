import pytest

from games import rules
from games.rules.options import ways_to_take
from tests import positions
from tests.positions import start

TRANCA = rules.GAMES["tranca"]
CANASTRA = "5D 6D 7D 8D 9D TD JD"
WHOLE_SUIT = "4C 5C 6C 7C 8C 9C TC JC QC KC AC"


def after(table, *moves, **house):
    return positions.after(table, *moves, game="tranca", **house)


def refusal(table, *moves, **house):
    return positions.refusal(table, *moves, game="tranca", **house)


@pytest.mark.parametrize(
    ("cards", "reading", "bonus"),
    [
        ("2C 4C 5C", "4C 5C 2C", 0),
        ("2C KC AC", "2C KC AC", 0),
        ("2C 4C 5C 6C 7C 8C 9C", "4C 5C 6C 7C 8C 9C 2C", 100),
        (WHOLE_SUIT, WHOLE_SUIT, 200),
        (f"{WHOLE_SUIT} 2C", f"2C {WHOLE_SUIT}", 100),
        ("QS QS QH QD QD QC QC", "QS QS QH QD QD QC QC", 200),
    ],
)
def test_a_meld(cards, reading, bonus):
    meld = rules.read_meld(cards.split(), TRANCA)
    assert (" ".join(meld.cards), meld.bonus) == (reading, bonus)
    assert meld.points == 10 * len(meld.cards)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("3C 4C 5C", "three_in_meld"),
        ("3C 3S 2H", "three_in_meld"),
        ("AC 2C 4C", "ace_is_high"),
        ("2C 2H 4C", "set_with_two_wilds"),
        ("2C 2H 4C 5C", "two_wilds"),
        ("6C 9C TC", "gap"),
        (f"2C 2H {WHOLE_SUIT}", "sequence_is_full"),
        (f"AC {WHOLE_SUIT}", "repeated_card"),
    ],
)
def test_what_is_no_meld(cards, reason):
    with pytest.raises(rules.IllegalMoveError) as refused:
        rules.read_meld(cards.split(), TRANCA)
    assert refused.value.reason.code == reason


def test_a_black_three_locks_the_pile_only_from_its_top():
    locked = start("4C 5C 7H 7S KD", "QD", pile="7D 3C")
    view = rules.view_of(after(locked), 1)
    assert (view["may_take"], view["locked"]) == (False, True)
    assert refusal(locked, "take lay 3C 4C 5C") == refusal(locked, "take") == "pile_is_locked"
    assert rules.legal_moves(after(locked)) == [rules.Draw()]
    assert "3C" in after(locked | {"pile": ["3C", "7D"]}, "take lay 7D 7H 7S").hand


def test_a_black_three_in_the_hand():
    table = start("3S 3H AD", "QD")
    assert rules.score(after(table)) == [-120, -10]
    assert rules.score(after(table, black_three_points=10)) == [-30, -10]


def test_red_threes_go_down_and_their_replacements_are_never_named():
    position = after(start("3D KS", "QD", stock="9C 3H 8C 7C"), "draw")
    assert position.hand == ("KS", "9C", "8C")
    assert rules.log_of(position) == [{"seat": 0, "move": "draw", "threes": ["3D", "3H"]}]
    view = rules.view_of(position, 1)
    assert (view["threes"], view["table_points"]) == ([["3D", "3H"], []], [-200, 0])
    assert positions.refusal(position, "undo") == "nothing_to_undo"


def test_red_threes_earn_beside_any_canastra():
    table = start("KS", "QD", ours=["2S 6D 7D 8D 9D TD JD"], threes=[["3H"], ["3D"]])
    assert [rules.score_sheet(after(table), team)["threes"] for team in (0, 1)] == [100, -100]


def test_a_red_three_goes_down_after_a_take_and_from_a_morto():
    table = start("3H 7H 7S KD", "QD", pile="7D", stock="9C 8C")
    assert after(table, "take lay 7D 7H 7S").hand == ("KD", "9C")
    table = start("7H 7S", "QD", stock="7D 8C 9C", mortos=["3H KD"])
    position = after(table, "draw", "lay 7D 7H 7S")
    assert position.hand == ("KD", "8C")
    assert rules.log_of(position)[-1].keys() >= {"morto", "threes"}


def test_a_face_down_morto_keeps_its_red_three_until_its_holder_draws():
    table = start("7H 7S 7D", "QD KH", stock="8C 9C TC JC QC", mortos=["3H KD", "AS AD"])
    position = after(table, "draw", "lay 7D 7H 7S", "discard 8C", "draw", "discard 9C")
    assert position.threes == ((), ())
    assert after(position, "draw").threes == (("3H",), ())


def test_a_replacement_comes_from_a_morto_or_ends_the_hand():
    position = after(start("KS", "QD", stock="3H", mortos=["9C 8C"]), "draw")
    assert (position.hand, position.stock, position.mortos) == (("KS", "9C"), ("8C",), ())
    position = after(start("KS", "QD", stock="3H"), "draw")
    assert (position.over, position.went_out, position.threes[0]) == (True, None, ("3H",))


def test_a_last_card_with_no_morto_left_ends_the_hand_with_nobody_out():
    table = start("7H 7S 3H", "QD", pile="7D", stock="3D", mortos=["9C 8C"])
    position = after(table, "take lay 7D 7H 7S")
    assert rules.legal_moves(position) == [rules.Discard("9C")]
    position = after(position, "discard 9C")
    assert (position.over, position.went_out) == (True, None)


def test_going_out_on_a_black_three():
    assert (
        after(
            start("3S", "QS", stock="QD 9C", ours=[CANASTRA]), "draw", "add 0 QD", "discard 3S"
        ).went_out
        == 0
    )


@pytest.mark.parametrize(
    ("game", "threes"), [("tranca", ["3S"]), ("tranca", ["3H"] * 3), ("closed", ["3H"])]
)
def test_a_start_with_wrong_threes(game, threes):
    with pytest.raises(rules.RecordError) as refused:
        rules.read_start(start("KS", "QD", stock="9C", threes=[threes, []]), rules.GAMES[game])
    assert refused.value.code == "bad_start"


@pytest.mark.parametrize(
    ("game", "house"),
    [
        ("tranca", {"sets": True}),
        ("tranca", {"redraw": True}),
        ("burraco", {"opening": 75}),
        ("open", {"black_three_points": 10}),
    ],
)
def test_a_switch_that_the_game_does_not_take(game, house):
    with pytest.raises(rules.UnknownRulesError, match=f"does not take {next(iter(house))}"):
        rules.read_rules(game, house)


def test_openings_that_differ_only_in_the_suits_of_a_set_are_one_way_to_take():
    hand = "5H 6H 7H 8H KS KH KD KC 9C 5D"
    table = start(hand, "3C", pile="AC 9H", vulnerable=[True, False])
    ways = ways_to_take(positions.after(table, game="tranca", opening=75))
    ranks = ["".join(sorted(card[0] for card in way.laying.cards)) for way in ways]
    assert ranks == ["56789KKK", "6789KKKK"]
