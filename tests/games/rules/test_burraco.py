import pytest

from games import rules
from games.rules.options import options_for
from tests import positions
from tests.positions import start

BURRACO = rules.GAMES["burraco"]
STOCK = "KH 4H 3H QH JH TH"
DIRTY = "4D 5D JK 7D 8D 9D TD"
WHOLE_SUIT = "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC"


def after(table, *moves, **house):
    return positions.after(table, *moves, game="burraco", **house)


def refusal(table, *moves, **house):
    return positions.refusal(table, *moves, game="burraco", **house)


def test_the_deal_turns_up_the_first_card_of_the_stock():
    brazilian, italian = (
        rules.deal(bytes(32), [""] * 4, 0, game) for game in (rules.OPEN, BURRACO)
    )
    assert (italian.hands, italian.mortos) == (brazilian.hands, brazilian.mortos)
    assert (italian.pile, italian.stock) == (brazilian.stock[:1], brazilian.stock[1:])


@pytest.mark.parametrize(
    ("cards", "kind", "bonus"),
    [
        ("2C 3C 4C 5C 6C 7C 8C", "clean", 200),
        (WHOLE_SUIT, "clean", 200),
        (f"{WHOLE_SUIT} 2C", "semi_clean", 150),
        ("5C 6C 7C 8C 9C TC JC 2H", "semi_clean", 150),
        ("3C 2H 5C 6C 7C 8C 9C TC JC", "semi_clean", 150),
        ("AC 2C 3C 4C 5C 6C JK 8C 9C TC JC QC KC", "semi_clean", 150),
        ("3C 4C 2H 6C 7C 8C 9C TC JC", "dirty", 100),
        ("6C 7C 8C 9C TC JC 2H", "dirty", 100),
        ("6S 6S 6H 6H 6D 6D JK", "dirty", 100),
        ("6S 6S 6H 6H 6D 6D 6C JK", "semi_clean", 150),
    ],
)
def test_the_kinds_of_burraco(cards, kind, bonus):
    meld = rules.read_meld(cards.split(), BURRACO)
    assert (meld.canastra, meld.bonus) == (kind, bonus)


@pytest.mark.parametrize(
    ("meld", "cards", "reason"),
    [
        (WHOLE_SUIT, "AC", "ace_at_one_end"),
        (f"{WHOLE_SUIT} JK", "AC", "sequence_is_full"),
        ("3C 4C 2C 6C", "JK", "wild_stays"),
        ("3C 4C 2C 6C", "2S", "wild_stays"),
        ("4C 5C 2C 7C", "3C JK", "wild_stays"),
        ("3C 4C 2C 6C", "2C", None),
        ("3C 4C 2C 6C", "5C 2S", None),
        ("3C 4C JK 6C", "2C", None),
        ("2C 4C 5C", "3C JK", None),
        ("JK 4C 5C", "7C", None),
    ],
)
def test_adding(meld, cards, reason):
    table = start(f"{cards} KS QS", "9D", stock=STOCK, ours=[meld])
    assert refusal(table, "draw", f"add 0 {cards}") == reason
    options = rules.options_for(after(table, "draw"), tuple(cards.split()))
    assert (options.get("add"), options.get("blocked")) == (None if reason else [0], None)


def test_one_set_of_a_rank_for_each_team():
    table = start("6S 6H 6D KS", "9D", stock=STOCK, theirs=["6C 6C JK"])
    assert refusal(table, "draw", "lay 6S 6H 6D") is None
    table["melds"].reverse()
    assert refusal(table, "draw", "lay 6S 6H 6D") == "second_set"
    table["melds"][0].append(["6S", "6H", "6D"])
    with pytest.raises(rules.RecordError, match="two sets"):
        after(table)


def test_a_lone_card_goes_back_only_if_its_twin_was_held():
    assert refusal(start("KS QD", "9D", pile="8C"), "take", "discard 8C") == "thrown_back"
    position = after(start("8C QD", "9D", pile="8C"), "take")
    view = rules.view_of(position, 0) | {"log": rules.log_of(position)}
    assert position.barred is rules.position_from(view).barred is None


@pytest.mark.parametrize(
    ("hand", "moves", "reason"),
    [
        ("JD", ["add 0 JD QD"], "needs_last_discard"),
        ("2S", ["add 0 QD"], "gap"),
        ("JD 2S", ["add 0 JD QD"], "wild_last_discard"),
        ("JD KS", ["add 0 JD QD", "discard KS"], None),
        ("JD 2S 2H", ["add 0 JD QD", "discard 2S"], None),
    ],
)
def test_closing(hand, moves, reason):
    table = start(hand, "9S", stock=f"QD {STOCK}", ours=[DIRTY])
    assert refusal(table, "draw", *moves) == reason


def test_closing_with_a_pulito_by_a_house_rule():
    table = start("KS", "9S", stock=f"JD {STOCK}", ours=[DIRTY])
    assert refusal(table, "draw", "add 0 JD", clean_to_go_out=True) == "needs_clean_canastra"


def test_a_refusal_is_in_the_games_own_words():
    hand = {"rules": "burraco", "start": start("5H 6H", "9S", stock="7H 8S")}
    with pytest.raises(rules.RecordError, match="a burraco to close") as refused:
        rules.final_position(hand | {"moves": ["draw", "lay 5H 6H 7H"]})
    assert refused.value.code == "needs_canastra"


def test_the_end_of_the_stock_with_a_pozzetto_face_down():
    table = start("5H 6H 2S", "9S", stock="7H 8S 8D", mortos=["JK 2D AS", "KS KD"])
    position = after(table, "draw", "lay 5H 6H 7H", "discard 2S")
    assert (position.over, position.went_out, len(position.stock)) == (True, None, 2)
    assert [rules.score_sheet(position, team)["morto"] for team in (0, 1)] == [-65, -100]
    assert rules.score(position) == [-50, -110]


def test_a_meld_that_would_strand_a_wild_is_told_from_one_that_is_no_meld():
    table = start("5H 6H 7H JK", "3C", stock=f"8H {STOCK}", ours=[DIRTY])
    position = after(table, "draw")
    assert options_for(position, ("5H", "6H", "7H", "8H")) == {"lay_blocked": True}
    assert options_for(position, ("5H", "6H", "8H")) == {}
