"""A position rebuilt from a view allows the moves, and shows the view, that the real one does."""

from dataclasses import replace

import pytest

from games import rules
from tests.positions import after, random_hand, random_rules, start

PROMISED = "seat turn phase hand hand_sizes pile pile_size may_take stock mortos took_morto rules"


def whole_view(position):
    return {**rules.view_of(position, position.turn), "log": rules.log_of(position)}


def least_view(position):
    """As another program may write it: no keys of our own, and a meld's cards in any order."""
    view = whole_view(position)
    keys = [*PROMISED.split(), *view.keys() & {"threes", "opening"}]
    return {key: view[key] for key in keys} | {
        "melds": [[{"cards": meld["cards"][::-1]} for meld in side] for side in view["melds"]],
        "log": [{k: v for k, v in entry.items() if k != "morto"} for entry in view["log"]],
    }


@pytest.mark.parametrize("seed", range(20))
def test_it_gives_back_the_view_under_any_rules(seed):
    *positions, _ = random_hand(seed, 2 + seed % 2 * 2, random_rules(seed))
    for number, position in enumerate(positions):
        assert whole_view(rules.position_from(whole_view(position))) == whole_view(
            replace(position, before=None)
        )
        rebuilt = rules.position_from(least_view(position))
        assert (rebuilt.face_down, rebuilt.barred) == (position.face_down, position.barred)
        assert rebuilt.log == position.log
        if number % 9 == 0:
            assert rules.legal_moves(rebuilt) == rules.legal_moves(position)


def test_a_view_without_rules_is_open_buraco():
    view = least_view(after(start("5H 6H", "3C", pile="9D 7H")))
    del view["rules"], view["pile_size"], view["log"]
    position = rules.position_from(view)
    assert (position.rules, position.pile) == (rules.OPEN, ("9D", "7H"))


def test_a_view_may_name_only_the_switches_that_differ():
    view = least_view(after(start("5H 6H", "4C"), game="tranca", opening=75))
    position = rules.position_from(view | {"rules": {"name": "tranca", "opening": 75}})
    assert position.rules == rules.read_rules("tranca", {"opening": 75})
    with pytest.raises(rules.UnknownRulesError, match="does not take jokers"):
        rules.position_from(view | {"rules": {"name": "tranca", "jokers": 4}})


def test_the_barred_card_is_worked_out_from_the_log():
    position = after(start("5H 6H 9C KS", "3C", pile="7H"), "take", throw_back=False)
    assert rules.position_from(least_view(position)).barred == "7H"
    assert rules.position_from(least_view(after(position, "lay 5H 6H 7H"))).barred is None


def test_a_face_down_morto_is_worked_out_from_the_log():
    hands = "3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "3C 4D", "3D 4C", "9C 9D"
    table = start(*hands, stock="KS 4S 5S", mortos=["AC 3C 4C 5C 9C JC KC 3D 8D TD QD"])
    position = after(table, "draw", f"lay {hands[0]}", "discard KS")
    assert rules.position_from(least_view(position)).face_down == {0}


def test_an_unseen_card_fits_no_meld():
    position = after(start("7H", "3C", ours=["7S 7D 7C"]), game="closed")
    drawn = after(rules.position_from(least_view(position)), "draw")
    with pytest.raises(rules.IllegalMoveError, match="need a canastra"):
        after(drawn, "add 0 7H")
    assert rules.find_meld([rules.UNSEEN] * 3, position.rules) is None
