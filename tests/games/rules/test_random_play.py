import doctest
import hashlib
import hmac
import json
import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from games import rules
from tests.positions import random_hand, random_rules

VARIANTS = [*rules.GAMES.values(), *rules.GAMES.values(), *map(random_rules, range(24))]


def redealt(position, seat, chance):
    """The position with every card that the seat cannot see moved somewhere else."""
    hidden = [s for s in range(len(position.hands)) if s != seat or s in position.face_down]
    buried = position.pile[:-1] if position.rules.closed_pile else ()
    groups = [position.stock, buried, *position.mortos, *(position.hands[s] for s in hidden)]
    cards = [card for group in groups for card in group]
    chance.shuffle(cards)
    source = iter(cards)
    stock, buried, *rest = (tuple(islice(source, len(group))) for group in groups)
    mortos, hands = rest[: len(position.mortos)], iter(rest[len(position.mortos) :])
    hands = [next(hands) if s in hidden else hand for s, hand in enumerate(position.hands)]
    pile = buried + position.pile[len(buried) :]
    return replace(position, stock=stock, pile=pile, mortos=tuple(mortos), hands=tuple(hands))


def refusal(position, move):
    try:
        rules.play(position, move)
    except rules.IllegalMoveError as error:
        return error.reason
    return None


def answers(position, tries):
    """All that the seat to move can learn by asking."""
    melds = range(len(position.melds[position.team]))
    layings = [each for c in tries for each in (rules.Lay(c), *(rules.Add(m, c) for m in melds))]
    moves = [*layings, *map(rules.Take, layings), rules.Take(), *map(rules.Discard, position.hand)]
    return (
        rules.ways_to_take(position),
        [rules.options_for(position, cards) for cards in tries],
        [refusal(position, move) for move in moves],
    )


def points_by_the_book(position, team):
    """A team's score, worked out without the package's own tables."""
    game, melds = position.rules, position.melds[team]
    is_tranca, is_burraco = game.name == "tranca", game.name == "burraco"
    values = {"A": 15, **dict.fromkeys("289TJQK", 10), **dict.fromkeys("34567", 5)}

    def value(card):
        if is_tranca:
            return game.black_three_points if card in ("3S", "3C") else 10
        if is_burraco and (card == "JK" or card[0] == "2"):
            return 30 if card == "JK" else 20
        return game.joker_points if card == "JK" else values[card[0]]

    def worth(cards):
        return sum(map(value, cards))

    def bonus(meld):
        size = len(meld.cards)
        if size < 7 or meld.clean:
            return (size >= 7) * ({13: 500, 14: 1000} if game.long_canastras else {}).get(size, 200)
        return 150 if is_burraco and not size - 8 < meld.wild < 7 else 100

    seats = range(team, len(position.hands), 2)
    face_down = [
        card for seat in position.face_down if seat in seats for card in position.hands[seat]
    ]
    if position.took_morto[team]:
        morto = worth(face_down) if is_burraco else 100 * bool(face_down)
    else:
        morto = 100 * (bool(position.mortos) or not game.forgive_morto)
    return (
        sum(worth(meld.cards) + bonus(meld) for meld in melds)
        + len(position.threes[team]) * (100 if any(map(bonus, melds)) else -100)
        - sum(worth(position.hands[seat]) for seat in seats if seat not in position.face_down)
        + 100 * (position.went_out in seats)
        - morto
    )


def any_move(position, chance):
    """Mostly illegal, but made of cards that the seat has."""
    held = position.hand + position.pile[-1:]
    cards = [tuple(chance.sample(held, min(len(held), chance.randint(1, 3)))) for _ in range(2)]
    melds = len(position.melds[position.team])
    laying = chance.choice(
        [rules.Lay(cards[0]), rules.Add(chance.randint(0, melds), cards[0]), rules.Opening(cards)]
    )
    others = rules.Draw(), rules.Redraw(), rules.Take(), rules.Discard(cards[1][0])
    return chance.choice([laying, laying, rules.Take(laying), chance.choice(others)])


def in_order(move):
    words = str(move).split()
    return words[0], sorted(words)


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_a_hand_of_random_play(seed):
    chance, variant, seats = random.Random(seed), VARIANTS[seed], 2 + seed % 2 * 2
    positions = list(islice(random_hand(seed, seats, variant), 3000))
    assert positions[-1].over, "every hand ends, and had a legal move all the way"

    deck = Counter(rules.DECK[: 104 + variant.jokers])
    for position in positions:
        assert Counter(rules.cards_in_play(position)) == deck
        assert rules.score(position) == [points_by_the_book(position, team) for team in (0, 1)]
    for position in positions[:-1]:
        seat = chance.randrange(seats)
        assert rules.view_of(redealt(position, seat, chance), seat) == rules.view_of(position, seat)
    for position in positions[:-1:3]:
        hand, top = position.hand, position.pile[-1:]
        tries = [top + tuple(chance.sample(hand, min(size, len(hand)))) for size in (0, 1, 2, 99)]
        tries += [(card,) for card in position.pile[:1] + hand[:1]]
        other = redealt(position, position.turn, chance)
        assert answers(other, tries) == answers(position, tries)

    for position in positions[:-1:5]:
        legal = rules.legal_moves(position)
        assert {refusal(position, move) for move in legal} == {None}
        for move in (any_move(position, chance) for _ in range(12)):
            if "/" not in str(move):
                is_listed = in_order(move) in map(in_order, legal)
                assert (refusal(position, move) is None) == is_listed, move

    record = rules.write_record([rules.write_hand(positions[0], positions[-1])], variant)
    (hand,) = rules.read_record(json.dumps(record).encode())
    assert rules.final_position(hand) == positions[-1]
    assert hand == record["hands"][0]
    assert record["format"] == (1 if variant == rules.OPEN else 2)
    for team in rules.TEAMS:
        sheet = rules.score_sheet(positions[-1], team)
        lines = ("table", "canastras", "threes", "going_out", "in_hand", "morto")
        assert sum(sheet.get(line, 0) for line in lines) == points_by_the_book(positions[-1], team)


@pytest.mark.parametrize("jokers", [4, 0])
@pytest.mark.parametrize("seeds", [["9f3a", ""], ["", "01", "", "ff"]])
def test_the_deal_follows_the_published_recipe(seeds, jokers):
    secret = bytes(range(32))
    deck = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * 2 + ["JK"] * jokers
    keys = [
        hmac.new(secret, f"1|{','.join(seeds)}|{i}".encode(), hashlib.sha256).hexdigest()
        for i in range(104 + jokers)
    ]
    position = rules.deal(secret, seeds, rules=rules.Rules(jokers=jokers))
    dealt = [card for group in (*position.hands, *position.mortos) for card in group]
    assert [*dealt, *position.stock] == [card for _, card in sorted(zip(keys, deck, strict=True))]
    assert len(position.stock) == {2: 60, 4: 38}[len(seeds)] + jokers


def test_the_example_in_the_package_docstring():
    assert doctest.testmod(rules) == (0, 3)
