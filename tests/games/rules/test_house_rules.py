"""The opening and its draft, the redraw, sets of aces and long canastras."""

import random
from itertools import combinations

import pytest

from games import rules
from games.rules.draft import draft_of
from games.rules.legal import MOST_OPENINGS, openings
from tests.positions import MORTO, after, refusal, start

HAND = "JS QS KS 9D TD JD QD 4C 5C 6C 8H"
OPENING = "lay JS QS KS / 9D TD JD QD / 4C 5C 6C"


def vulnerable(hand=HAND, game="open", **table):
    position = after(start(hand, "3C", vulnerable=[True, False], **table), game=game, opening=75)
    return position if position.pile else after(position, "draw")


def draft(position, *steps):
    return draft_of(position, map(rules.parse_move, steps))


def test_an_opening_is_one_move_and_one_undo():
    position = vulnerable()
    assert rules.view_of(position, 1)["opening"] == [75, 0]
    opened = after(position, OPENING)
    assert (len(opened.melds[0]), rules.view_of(opened, 1)["opening"]) == (3, [0, 0])
    assert rules.log_of(opened)[-1] == {"seat": 0, "move": OPENING}
    assert after(opened, "undo") == position


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("lay JS QS KS", "opening_too_small"),
        ("lay JS QS KS / 9D TD JD QD", "opening_too_small"),
        ("lay JS QS KS / JS QS KS / 4C 5C 6C", "not_in_hand"),
        ("lay JS QS KS / 9D TD JD QD / 4C 5C 8H", "mixed_suits"),
        ("LAY js qs ks/9d 10d jd qd/4c 5c 6c", None),
    ],
)
def test_trying_to_open(move, reason):
    assert refusal(vulnerable(), move) == reason


@pytest.mark.parametrize("text", ["lay /", "lay JS QS KS /", "lay JS / / QS", "add 0 JS / QS"])
def test_a_misshapen_opening(text):
    with pytest.raises(rules.MalformedMoveError):
        rules.parse_move(text)


def test_the_refusal_quotes_the_only_opening_that_there_is():
    assert str(max(rules.SWITCHES["opening"])) in rules.Reason.OPENING_TOO_SMALL.value
    assert len(rules.SWITCHES["opening"]) == 2


def test_only_an_opening_has_several_melds():
    assert refusal(start(HAND, "3C"), "draw", OPENING, opening=75) == "not_an_opening"
    assert refusal(start(HAND, "3C", vulnerable=[True, True]), "draw", OPENING) == "not_an_opening"


def test_keeping_two_cards_applies_to_the_whole_opening():
    hand = HAND.removesuffix(" 8H")
    assert refusal(vulnerable(hand), OPENING) == "needs_clean_canastra"
    assert refusal(vulnerable(hand, mortos=[MORTO]), OPENING) is None


def test_the_top_card_counts_and_the_buried_ones_do_not():
    position = vulnerable("AH AS 4C 4D 4H TC TD TH 9S", "closed", pile="AC AC AD")
    assert refusal(position, "take lay AD AH AS / 4C 4D 4H") == "opening_too_small"
    assert "take lay AD AH AS / TC TD TH" in [
        f"take {rules.Opening(tuple(tuple(sorted(m)) for m in take.laying.melds))}"
        for take in rules.ways_to_take(position)
    ]


def test_an_opening_is_listed_exactly_when_there_is_one():
    deck = [card for card in rules.DECK if card[0] in "2TJQA" and card[1] in "SD"]
    outcomes = set()
    for seed in range(40):
        *hand, top = random.Random(seed).sample(deck, 7)
        position = vulnerable(
            " ".join([*hand, *([top] * (1 - seed % 2)), "4C", "8H"]),
            "closed",
            pile=top * (seed % 2),
        )
        held, prefix = position.hand + position.pile, "take " * bool(position.pile)
        choices = (cards for size in range(3, 8) for cards in combinations(held, size))
        melds = [cards for cards in choices if rules.find_meld(cards, position.rules)]
        tries = [*map(rules.Lay, melds), *map(rules.Opening, combinations(melds, 2))]
        can_open = any(refusal(position, f"{prefix}{move}") is None for move in tries)
        assert any("lay" in str(move) for move in rules.legal_moves(position)) == can_open
        outcomes.add((prefix, can_open))
    assert len(outcomes) == 4


def test_a_huge_hand_lists_only_some_of_its_openings():
    position = vulnerable(" ".join(rules.DECK[:40]), "closed", stock="KC")
    listed = [move for move in rules.legal_moves(position) if isinstance(move, rules.Opening)]
    assert len(listed) == MOST_OPENINGS
    assert listed[0] == next(openings(position))


def test_a_draft_counts_up_and_ends_in_its_move():
    position = vulnerable()
    assert rules.options_for(position, ("JS", "QS", "KS")) == {"draft": True}
    steps = ["lay JS QS KS", "lay 9D TD JD", "add 1 QD", "lay 4C 5C 6C"]
    drafts = [draft(position, *steps[:count]) for count in (1, 2, 3, 4)]
    assert [each.points for each in drafts] == [30, 60, 70, 85]
    assert [each.move for each in drafts] == [None, None, None, rules.parse_move(OPENING)]
    assert rules.options_for(drafts[1].position, ("QD",))["add"] == [1]


def test_a_draft_shows_nothing_of_a_closed_pile():
    hand, steps = "AH AS TC TD TH 9S", ["take lay AD AH AS", "lay TC TD TH"]
    one, other = (vulnerable(hand, "closed", pile=f"{each} AD") for each in ("AC 5S", "TS 6S"))
    view = draft(one, steps[0]).view()
    assert view == draft(other, steps[0]).view()
    assert (view["hand"], view["pile"], view["pile_size"]) == (["TC", "TD", "TH", "9S"], [], 2)
    with pytest.raises(rules.IllegalMoveError, match="in your hand"):
        draft(one, steps[0], "add 0 AC")
    assert after(one, str(draft(one, *steps).move)).hand == ("9S", "AC", "5S")


@pytest.mark.parametrize("step", ["discard 8H", "draw", "undo", "take", OPENING])
def test_a_draft_holds_only_lays_and_adds(step):
    with pytest.raises(rules.IllegalMoveError):
        draft(vulnerable(), "lay JS QS KS", step)


def test_a_vulnerable_start_is_recorded_and_proved():
    game, secret = rules.read_rules("open", {"opening": 75}), bytes(32)
    first = rules.deal(secret, ["", ""], 1, game, (False, True))
    hand = rules.write_hand(first, first) | {"proof": rules.write_proof(secret, ["", ""])}
    assert rules.final_position(hand).vulnerable == (False, True)


def test_the_redraw():
    position = after(start("KS QD", "3C", stock="9C 8C 7C"), "draw", redraw=True)
    assert rules.view_of(position, 0)["may_redraw"]
    position = after(position, "redraw")
    assert (position.hand, position.pile) == (("KS", "QD", "8C"), ("9C",))
    assert rules.log_of(position)[-1] == {"seat": 0, "move": "redraw", "cards": ["9C"]}
    assert not rules.view_of(position, 0)["may_redraw"]


@pytest.mark.parametrize(
    ("table", "moves", "house"),
    [
        ({}, ["draw"], {}),
        ({}, [], {"redraw": True}),
        ({}, ["draw", "redraw"], {"redraw": True}),
        ({}, ["draw", "lay 5H 6H 7H"], {"redraw": True}),
        ({}, ["draw", "discard KS", "draw"], {"redraw": True}),
        ({"pile": "9C"}, ["draw"], {"redraw": True}),
        ({"stock": "9C"}, ["draw"], {"redraw": True}),
    ],
)
def test_when_there_is_no_redraw(table, moves, house):
    assert refusal(start("5H 6H 7H KS", "3C", **table), *moves, "redraw", **house) == "no_redraw"


@pytest.mark.parametrize(
    ("cards", "reason"),
    [("AS AH JK", None), ("QS QH QD", "only_ace_sets"), ("AS AH JK 2D", "set_with_two_wilds")],
)
def test_sets_of_aces(cards, reason):
    assert refusal(start(f"{cards} 9C", "3C"), "draw", f"lay {cards}", ace_sets=True) == reason


def test_without_long_canastras():
    game = rules.read_rules("open", {"long_canastras": False})
    meld = rules.read_meld([rank + "S" for rank in rules.PLACES], game)
    assert (meld.canastra, meld.bonus) == ("clean", 200)
