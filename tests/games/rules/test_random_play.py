import doctest
import hashlib
import hmac
import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from games import rules
from tests.positions import random_hand

HANDS = [(seed, seats) for seed in range(8) for seats in (2, 4)]


def redealt(position, seat, chance):
    """The position with every card that the seat cannot see moved somewhere else."""
    hidden = [s for s in range(len(position.hands)) if s != seat or s in position.face_down]
    groups = [position.stock, *position.mortos, *(position.hands[s] for s in hidden)]
    cards = [card for group in groups for card in group]
    chance.shuffle(cards)
    source = iter(cards)
    stock, *rest = (tuple(islice(source, len(group))) for group in groups)
    mortos, hands = rest[: len(position.mortos)], iter(rest[len(position.mortos) :])
    hands = [next(hands) if s in hidden else hand for s, hand in enumerate(position.hands)]
    return replace(position, stock=stock, mortos=tuple(mortos), hands=tuple(hands))


@pytest.mark.parametrize(("seed", "seats"), HANDS)
def test_a_hand_of_random_play(seed, seats):
    chance = random.Random(seed)
    positions = list(islice(random_hand(seed, seats), 3000))
    assert positions[-1].over, "every hand ends, and had a legal move all the way"

    for position in positions:
        assert Counter(rules.cards_in_play(position)) == Counter(rules.DECK)
    for position in positions[:-1]:
        seat = chance.randrange(seats)
        assert rules.view_of(redealt(position, seat, chance), seat) == rules.view_of(position, seat)

    assert rules.final_position(rules.write_hand(positions[0], positions[-1])) == positions[-1]
    for team in rules.TEAMS:
        sheet = rules.score_sheet(positions[-1], team)
        lines = ("table", "canastras", "going_out", "in_hand", "morto")
        assert sum(sheet[line] for line in lines) == sheet["total"]


@pytest.mark.parametrize("seeds", [["9f3a", ""], ["", "01", "", "ff"]])
def test_the_deal_follows_the_published_recipe(seeds):
    secret = bytes(range(32))
    deck = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * 2 + ["JK"] * 4
    keys = [
        hmac.new(secret, f"1|{','.join(seeds)}|{i}".encode(), hashlib.sha256).hexdigest()
        for i in range(108)
    ]
    position = rules.deal(secret, seeds)
    dealt = [card for group in (*position.hands, *position.mortos) for card in group]
    assert [*dealt, *position.stock] == [card for _, card in sorted(zip(keys, deck, strict=True))]
    assert len(position.stock) == {2: 64, 4: 42}[len(seeds)]


def test_the_example_in_the_package_docstring():
    assert doctest.testmod(rules) == (0, 3)
