import random
from itertools import combinations

import pytest

from games import rules


def reading(text):
    meld = rules.read_meld(text.split())
    return " ".join(f"[{card}]" if i == meld.wild else card for i, card in enumerate(meld.cards))


def run(ranks, suit="D"):
    return " ".join(rank + suit for rank in ranks)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("4D 2D 3D", "2D 3D 4D"),
        ("2D 3D 4D 6D", "3D 4D [2D] 6D"),
        ("2D 3D 4D 6D 5D", "2D 3D 4D 5D 6D"),
        ("2D 2C 4D", "2D [2C] 4D"),
        ("2D 2D 4D", "2D [2D] 4D"),
        ("KD AD 2D", "[2D] KD AD"),
        ("AD KD QD", "QD KD AD"),
        ("8C 9C JK", "[JK] 8C 9C"),
        ("AC 2C 3C JK", "AC 2C 3C [JK]"),
        ("AC 2C JK", "AC 2C [JK]"),
        (run("A3456789TJQK") + " JK", "[JK] " + run("3456789TJQKA")),
    ],
)
def test_reading(cards, expected):
    assert reading(cards) == expected


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("8C 9C", "too_short"),
        (run("A23456789TJQKA") + " JK", "too_long"),
        ("8C 8D 8H", "set_of_a_rank"),
        ("8C 9D TC", "mixed_suits"),
        ("8C 2S JK", "two_wilds"),
        ("8C 9C 2C JK", "two_wilds"),
        ("2C 2C JK", "two_wilds"),
        ("8C 8C 9C TC", "repeated_card"),
        ("AC AC KC QC", "repeated_card"),
        ("KC AC 2C 3C", "turns_corner"),
        ("QC KC AC JK 3C", "turns_corner"),
        ("AC 2C 3C 5C", "two_in_two_places"),
        ("7C 8C TC", "gap"),
        ("AH 2H 3H JK 5H 8H", "gap"),
        ("2H JK 4H 9H", "gap"),
        ("2H 3H JK 5H 7H", "two_wilds"),
        ("AH 2H 3H JK 5H 2S", "two_wilds"),
        ("2H QH KH AH JK", "two_wilds"),
        ("7C JK TC", "gap"),
    ],
)
def test_refusal(cards, reason):
    with pytest.raises(rules.IllegalMoveError) as refusal:
        rules.read_meld(cards.split())
    assert refusal.value.reason.code == reason


@pytest.mark.parametrize(
    ("cards", "bonus"),
    [
        (run("345678"), 0),
        (run("345678") + " JK", 100),
        (run("2345678"), 200),
        (run("3456789TJQKA"), 200),
        (run("A23456789TJQK"), 500),
        (run("23456789TJQKA"), 500),
        (run("A23456789TJQKA"), 1000),
        (run("A23456789TJQK") + " JK", 100),
    ],
)
def test_bonus(cards, bonus):
    assert rules.read_meld(cards.split()).bonus == bonus


@pytest.mark.parametrize("seed", range(25))
def test_legal_moves_are_exactly_those_that_play_accepts(seed):
    chance = random.Random(seed)
    pool = [rank + "H" for rank in rules.RANKS] + ["AH", "2H", "2S", "JK"]
    meld = rules.read_meld(chance.choice(["3H 4H 5H", "2H 3H 4H", "JH JK KH", "5H 2H 7H"]).split())
    hand = tuple(chance.sample(pool, 8))
    position = rules.Position((hand, ("9C",)), ("4C",), melds=((meld,), ()), phase="play")
    subsets = {tuple(sorted(c)) for size in range(1, 9) for c in combinations(hand, size)}
    tried = [move for cards in subsets for move in (rules.Lay(cards), rules.Add(0, cards))]

    def accepted(move):
        try:
            return bool(rules.play(position, move))
        except rules.IllegalMoveError:
            return False

    expected = {*filter(accepted, tried), *map(rules.Discard, hand)}
    assert set(rules.legal_moves(position)) == expected
