"""Hard's engine agrees with `games.rules`, under every switch."""

from dataclasses import replace
from functools import reduce
from itertools import combinations_with_replacement

import pytest

from bots.mind.engine import sequences
from bots.mind.engine.bags import NAMES, NUMBERS, bag_of, cards_in, points_in
from bots.mind.engine.laying import Layout
from bots.mind.engine.melds import survey, table_points
from bots.mind.engine.network import shipped_weights
from bots.mind.engine.pace import BRISK
from bots.mind.engine.reading import pack, read_view
from bots.mind.engine.scene import WILL_DRAW, Ending, final_margin, may_stop_at, switches_of
from bots.mind.engine.set_laying import next_layouts
from bots.mind.engine.taking import ways_to_take
from bots.mind.engine.writing import moves_to, take_by
from bots.training import table
from bots.training.selfplay import Player, play_hand
from games import rules
from games.rules import GAMES, OPEN, SWITCHES, Draw
from tests.positions import after, start

from .seats import bot_view

HEARTS = [*NAMES[13:26], "2C", "JK"]
"""In the order of the engine's pieces."""
ALL_SWITCHED = replace(OPEN, **{switch: other for switch, (_, other) in SWITCHES.items()})
RULES = [
    *GAMES.values(),
    *(replace(OPEN, **{switch: other}) for switch, (_, other) in SWITCHES.items()),
    replace(ALL_SWITCHED, jokers=4),
    replace(ALL_SWITCHED, closed_pile=False),
]


def name_of(game):
    return f"{game.name} {game.house}"


def every_meld(cards, game):
    """By the rules alone: all melds of three of these cards, and all that they grow into."""
    found, waiting = {}, list(combinations_with_replacement(sorted(cards), 3))
    while waiting:
        held = waiting.pop()
        if held not in found and all(held.count(card) <= 2 for card in held):
            found[held] = rules.find_meld(held, game)
            if found[held]:
                waiting += [tuple(sorted((*held, card))) for card in cards]
    return [meld for meld in found.values() if meld]


def check_facts(meld, game, cards):
    melds = pack([meld])[0]
    longer = {card: rules.find_meld((*meld.cards, card), game) for card in cards}
    plain = {card for card in cards if longer[card] and not rules.is_wild(card)}
    harmless = {card for card in plain if longer[card].clean or not meld.clean}
    facts, length = survey(melds), len(meld.cards)
    assert table_points(melds, game.joker_points) == meld.points + meld.bonus
    assert (facts.longest, facts.longest_clean) == (length, length * meld.clean)
    assert {NAMES[card] for card in cards_in(facts.feeding) if card % 13 != 1} == plain
    assert {NAMES[card] for card in cards_in(facts.fitting) if card % 13 != 1} <= harmless
    assert not meld.clean or all(facts.fitting >> NUMBERS[card] & 1 for card in harmless)


def test_a_sequence_grows_by_a_card_exactly_when_the_rules_say():
    game = replace(OPEN, joker_points=20)
    melds = [meld for meld in every_meld(HEARTS, game) if meld.suit == "H"]
    shapes = {meld.cards: pack([meld])[0][1] for meld in melds}
    assert len(melds) == sum(length >= 3 for length in sequences.LENGTH) > 1000
    assert len(sequences.LENGTH) <= sequences.SLOT
    for meld in melds:
        check_facts(meld, game, HEARTS)
        for piece, card in enumerate(HEARTS):
            longer = rules.find_meld((*meld.cards, card), game)
            expected = shapes[longer.cards] if longer else sequences.REFUSED
            assert sequences.grown(shapes[meld.cards], piece) == expected


@pytest.mark.parametrize("rank", "A5K")
def test_a_set_is_what_the_rules_say(rank):
    cards = [*(rank + suit for suit in rules.SUITS), "2C", "JK"]
    sets = [meld for meld in every_meld(cards, ALL_SWITCHED) if meld.kind == "set"]
    assert {len(meld.cards) for meld in sets} == set(range(3, 10))
    for meld in sets:
        check_facts(meld, ALL_SWITCHED, cards)


@pytest.mark.parametrize("game", [OPEN, ALL_SWITCHED], ids=name_of)
def test_a_bag_is_worth_its_cards(game):
    for card in rules.OPEN.points:
        assert points_in(bag_of([card, card]), game.joker_points) == game.points_of([card, card])


def test_a_second_set_of_a_rank_counts_and_takes_cards():
    ours = ["9S 9H JK", "9C 9D 9D"]
    position = start("2S 5C 6D", "3C", stock="KH 4D", ours=ours)
    position = after(position, "draw", game="closed")
    situation = read_view(bot_view(position))
    scene = situation.scene
    assert table_points(scene.ours, 50) == 100
    (layout,) = next_layouts(Layout(scene.hand, scene.ours, 0), 4, True)
    moves = moves_to(situation, Ending(layout.hand, layout.melds, NUMBERS["KH"]))
    assert list(map(str, moves)) == ["add 1 2S", "discard KH"]


def is_obvious(take):
    cards = take.laying.cards if take.laying else ()
    if isinstance(take.laying, rules.Lay):
        return sum(map(rules.is_wild, cards)) < 2
    return len(cards) < 2 or (len(cards) == 2 and all(card[0] != "2" for card in cards))


def check_every_take(position, situation):
    """Each way is legal, and leads where the engine thinks. Return them, by where they lead."""
    takes = {}
    for way in ways_to_take(situation.scene):
        take, (scene, _) = take_by(situation, way)
        taken = rules.play(position, take)
        assert pack(taken.melds[position.team])[0] == way.melds
        takes[scene._replace(pace=BRISK)] = take_by(situation, way)
    assert takes or not any(map(is_obvious, rules.legal_takes(position)))
    return takes


def check_every_play(position, situation):
    """Each is legal just when the engine thinks so, and leaves the melds that it thinks."""
    scene = situation.scene
    for group in range(4 + scene.rules.sets):
        for layout in next_layouts(Layout(scene.hand, scene.ours, 0), group, True):
            (move,) = moves_to(situation, Ending(layout.hand, layout.melds, -1))
            allowed = rules.laying.may_lay_down(position, move)
            assert may_stop_at(scene, layout.hand, layout.melds) == allowed
            if allowed:
                assert pack(rules.play(position, move).melds[position.team])[0] == layout.melds


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("game", RULES, ids=name_of)
def test_a_hand_of_self_play_replays_through_the_rules(game, seats):
    position = rules.deal(bytes([RULES.index(game)]) * 32, [""] * seats, rules=game)
    deck = [
        NUMBERS[c] for cards in (*position.hands, *position.mortos, position.stock) for c in cards
    ]
    engine = table.deal(deck, seats, switches_of(game))
    player = Player(shipped_weights(game.closed_pile), pace=BRISK)

    for seat, scene, ending in play_hand(engine, (player, player)):
        assert seat == position.turn
        situation = read_view(bot_view(position))
        if position.phase == "draw":
            takes = check_every_take(position, situation)
            if ending.discard != WILL_DRAW:
                take, situation = takes[scene]
                position = rules.play(position, take)
                if situation.scene.hand != bag_of([]):
                    assert read_view(bot_view(position)) == situation
        assert situation.scene._replace(pace=BRISK) == scene
        if ending.discard == WILL_DRAW:
            position = rules.play(position, Draw())
        elif scene.hand != bag_of([]):
            check_every_play(position, situation)
            position = reduce(rules.play, moves_to(situation, ending), position)

    assert position.over
    scores = rules.score(position)
    assert scores == [table.score(engine, 0), table.score(engine, 1)]
    # Shown the other hands, the engine's count of the last turn is exact.
    others = {
        name: getattr(scene, name)._replace(known=bag_of(position.hands[(seat + on) % seats]))
        for on, name in enumerate(("follower", "partner", "leader")[: seats - 1], start=1)
    }
    margin = final_margin(scene._replace(**others), ending)
    assert margin == scores[seat % 2] - scores[1 - seat % 2]
