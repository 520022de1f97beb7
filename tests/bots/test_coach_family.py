"""The coach in tranca and burraco, with an opening and with the redraw, whatever the weights."""

import pytest

from benchmarks.claims import is_true
from bots.coach import hint_for
from bots.coach.facts import meld_taking, reason
from bots.coach.faults import fault_of_laying, fault_of_redraw
from bots.coach.hint import why_lay
from bots.coach.keeping import why_discard, why_keep, why_redraw
from bots.coach.pile import why_draw, why_take
from bots.coach.review import decisions_of
from games import rules
from tests.browser.positions import TRANCA, VULNERABLE
from tests.positions import CLEAN_CANASTRA, after, random_hand, random_rules, start

from .seats import bot_view
from .test_coach_reasons import check, moves, seen

STOCK = "KH 4D 8C JC TD 6C 5C JD 9D 7C"
OPENING = {"game": "tranca", "opening": 75}


def vulnerable(hand, *played, pile="", **house):
    table = start(hand, "4C QS", stock=STOCK, pile=pile, mortos=["6S 7S"], vulnerable=[True] * 2)
    return after(table, *played, **house or OPENING)


def test_a_locked_pile_is_explained():
    hint = hint_for(bot_view(after(TRANCA, game="tranca")))
    assert hint == {"move": "draw", "reason": reason("pile_is_locked", "3C")}


@pytest.mark.parametrize(
    ("pile", "house", "code", "number"),
    [
        ("9H 7C", {}, "locks_pile", 3),
        ("7C", {}, "never_melds", 100),
        ("", {"black_three_points": 10}, "never_melds", 10),
    ],
)
def test_why_a_black_three_goes(pile, house, code, number):
    table = start("3S 9D QC", "4C QS", stock=STOCK, pile=pile)
    position = after(table, "draw", game="tranca", **house)
    why = why_discard(seen(position), "3S")
    assert (check(position, why, ["discard 3S"]), why["number"]) == (code, number)


def test_only_the_first_canastra_saves_the_red_threes():
    def why(*ours):
        table = start("TD 9C QC", "4C", stock=STOCK, ours=ours, threes=[["3H", "3D"], []])
        position = after(table, "draw", game="tranca")
        fact = why_lay(seen(position), moves("add 0 TD", "discard KH"))
        return check(position, fact, ["add 0 TD"]), fact["number"]

    six = "4D 5D 6D 7D 8D 9D"
    assert why(six) == ("saves_threes", 200)
    assert why(six, "4S 5S 6S 7S 8S 9S TS")[0] == "makes_canastra"


@pytest.mark.parametrize(
    ("hand", "code", "number"),
    [
        ("4H 5H 6H 9C 9D 9S QS", "opening_is_short", 60),
        ("4H 5H 6H 6C 6D QS", "opening_is_short", 30),  # the 6♥ goes in only one of them
        ("4H 5H 6H 9C 9D 9S JS QS 2C AD", "opening_needs_wild", 0),
        ("4H 5H 6H 7H 8H 9C 9D 9S QS", "opens_later", 0),
    ],
)
def test_why_a_vulnerable_team_lays_nothing(hand, code, number):
    position = vulnerable(hand, "draw")
    why = why_keep(seen(position), "KH", None)
    assert (check(position, why, ["discard KH"]), why["number"]) == (code, number)


def test_an_opening_is_counted_whole_and_missing_it_is_named():
    position = vulnerable("4H 5H 6H 7H 8H 9C 9D 9S QS AD", "draw")
    better = ["lay 4H 5H 6H 7H 8H / 9C 9D 9S", "discard KH"]
    why = why_lay(seen(position), moves(*better))
    assert (check(position, why, better), why["number"]) == ("opens", 80)
    why = fault_of_laying(seen(position), moves("discard KH"), moves(*better))
    assert check(position, why, better, ["discard KH"]) == "misses_opening"


def test_a_closed_pile_takes_a_whole_opening():
    position, take = after(VULNERABLE, **OPENING), "take lay 9H 9D 9C / 4H 5H 6H / KS KD KC"
    assert check(position, why_take(seen(position), moves(take)), [take]) == "pile_opens"
    for top, code in (("9H", "top_cannot_open"), ("5C", "top_is_stuck")):
        position = vulnerable("9C 9D QS AD", pile=top)
        assert check(position, why_draw(seen(position)), ["draw"]) == code


def test_burraco_is_not_closed_on_a_wild():
    table = start("JK", "4C", stock=STOCK, ours=[CLEAN_CANASTRA, "KS KD KC"])
    position = after(table, "draw", game="burraco")
    why = why_keep(seen(position), "JK", None)
    assert check(position, why, ["discard JK"]) == "wild_cannot_close"
    assert not is_true(after(table, "draw", game="closed"), why, ["discard JK"])


def test_a_semipulito_is_named():
    table = start("JK 9C QC", "4C", stock=STOCK, ours=["JK 4D 5D 6D 7D 8D 9D"])
    position = after(table | {"stock": ["TD", *table["stock"]]}, "draw", game="burraco")
    why = why_lay(seen(position), moves("add 0 TD", "discard QC"))
    assert (check(position, why, ["add 0 TD"]), why["number"]) == ("makes_semi_clean", 150)


def test_a_wild_that_stays_in_its_place_takes_no_other():
    table = start("JK 2S", "4C", stock=f"2C {STOCK}", theirs=["3H 4H 2H 6H"])
    fits = reason("feeds_them", "JK", meld=after(table).melds[1][0])
    for game, expected in (("open", True), ("burraco", False)):
        position = after(table, "draw", game=game)
        assert is_true(position, fits, ["discard 2S"], ["discard JK"]) is expected
        assert bool(meld_taking("JK", position.melds[1])) is expected


@pytest.mark.parametrize(
    ("hand", "to_throw", "to_keep"),
    [
        ("5C 9D", "loose_card", "card_is_better"),
        ("KH 9D", "spare_twin", "card_is_better"),
        ("JH QH 9D", "stock_is_better", "breaks_run"),
    ],
)
def test_what_speaks_for_and_against_a_redraw(hand, to_throw, to_keep):
    position = after(start(hand, "4C", stock=STOCK), "draw", redraw=True)
    assert check(position, why_redraw(seen(position)), ["redraw"]) == to_throw
    assert check(position, fault_of_redraw(seen(position)), ["discard 9D"], ["redraw"]) == to_keep


def test_the_redraw_is_a_decision_of_its_own():
    def judged(*played, **house):
        table = start("5C 9D QS", "4C 8S", stock=f"JK {STOCK}")
        first = after(table, **house)
        hand = rules.write_hand(first, after(first, *played))
        return [(each.kind, each.played) for each in decisions_of({"hand": hand}, 0)]

    rest = [("laying", ["discard QS"]), ("discard", ["discard QS"])]
    assert judged("draw", "redraw", "discard QS", redraw=True) == [("redraw", ["redraw"]), *rest]
    assert judged("draw", "discard QS", redraw=True) == [("redraw", ["discard QS"]), *rest]
    assert judged("draw", "discard QS") == rest


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_random_play_under_random_rules_gets_legal_hints_and_true_reasons(seed):
    positions = list(random_hand(seed, 2 + seed % 2 * 2, random_rules(seed)))
    for position in positions[:-1]:
        hint = hint_for(bot_view(position))
        for fact in (hint[key] for key in ("reason", "keeping") if key in hint):
            check(position, fact, [hint["move"]])
    for each in decisions_of({"hand": rules.write_hand(positions[0], positions[-1])}, 0):
        if each.reason:
            check(positions[len(each.view["log"])], each.reason, each.better, each.played)
