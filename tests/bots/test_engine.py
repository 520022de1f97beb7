"""Hard's engine agrees with `games.rules`, under every switch that it knows."""

from dataclasses import replace
from functools import reduce
from itertools import combinations_with_replacement

import pytest

from bots.mind.engine import sequences
from bots.mind.engine.bags import EMPTY, NAMES, NO_CARD, NUMBERS, bag_of, cards_in
from bots.mind.engine.books import BOOKS, book_of
from bots.mind.engine.laying import Layout
from bots.mind.engine.melds import card_points, survey, table_points
from bots.mind.engine.network import network_of, shipped_weights
from bots.mind.engine.opening import ways_to_open
from bots.mind.engine.pace import first_pace
from bots.mind.engine.reading import Situation, pack, read_view
from bots.mind.engine.scene import WILL_DRAW, Ending, ends_hand, may_stop_at
from bots.mind.engine.scoring import final_margin
from bots.mind.engine.set_laying import next_layouts
from bots.mind.engine.switches import switches_of
from bots.mind.engine.taking import after_taking, ways_to_take
from bots.mind.engine.values import points_in, values_of
from bots.mind.engine.writing import moves_to, take_by
from bots.training import league, table
from bots.training.selfplay import Player, play_hand
from games import rules
from games.rules import GAMES, OPEN, SWITCHES, Draw
from games.rules.melds import find_longer
from tests.positions import after, start

from .seats import bot_view

HEARTS = [*NAMES[13:26], "2C", "JK"]
"""In the order of the engine's pieces."""
KNOWN = (
    "sets",
    "closed_pile",
    "clean_to_go_out",
    "jokers",
    "joker_points",
    "throw_back",
    "forgive_morto",
    "ace_sets",
    "long_canastras",
    "black_three_points",
)
"""A switch need not be here: `test_hard.py` shows that Hard copes with one that it does not know.
The opening and the redraw, which self-play lacks, have tests of their own."""


def switched(game, *switches):
    """The game with these switches, or all known ones that it takes, at their other settings."""
    others = {
        switch: next(each for each in SWITCHES[switch] if each != getattr(game, switch))
        for switch in switches or set(KNOWN) & set(game.switches)
    }
    return replace(game, **others)


ALL_SWITCHED = switched(OPEN)
RULES = [
    *GAMES.values(),
    *(switched(OPEN, switch) for switch in KNOWN if switch in OPEN.switches),
    replace(ALL_SWITCHED, jokers=4),
    replace(ALL_SWITCHED, closed_pile=False),
    switched(GAMES["stbl"], "ace_sets"),
    *map(switched, BOOKS[1:]),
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
    longer = {card: find_longer(meld, (card,)) for card in cards}
    plain = {card for card in cards if longer[card] and not rules.is_wild(card)}
    harmless = {card for card in plain if longer[card].clean or not meld.clean}
    facts, length = survey(melds), len(meld.cards)
    assert table_points(melds, values_of(game)) == meld.points + meld.bonus
    assert card_points(melds, values_of(game)) == meld.points
    assert (facts.longest, facts.longest_clean) == (length, length * meld.clean)
    assert {NAMES[card] for card in cards_in(facts.feeding) if card % 13 != 1} == plain
    assert {NAMES[card] for card in cards_in(facts.fitting) if card % 13 != 1} <= harmless
    assert not meld.clean or all(facts.fitting >> NUMBERS[card] & 1 for card in harmless)


@pytest.mark.parametrize(
    "game",
    [switched(OPEN, "joker_points"), switched(OPEN, "long_canastras"), *BOOKS[1:]],
    ids=name_of,
)
def test_a_sequence_grows_by_a_card_exactly_when_the_rules_say(game):
    melds = [meld for meld in every_meld(HEARTS, game) if meld.suit == "H"]
    shapes = {meld.cards: pack([meld])[0][1] for meld in melds}
    in_book = [pieces for book, pieces in sequences.SHAPE_OF if book == book_of(game)]
    assert len(melds) == sum(len(pieces) >= 3 for pieces in in_book) > 500
    assert len(sequences.LENGTH) <= sequences.SLOT
    for meld in melds:
        check_facts(meld, game, HEARTS)
        for piece, card in enumerate(HEARTS):
            longer = find_longer(meld, (card,))
            expected = shapes[longer.cards] if longer else sequences.REFUSED
            assert sequences.grown(shapes[meld.cards], piece) == expected


@pytest.mark.parametrize("rank", "A5K")
@pytest.mark.parametrize("game", [ALL_SWITCHED, *BOOKS[1:]], ids=name_of)
def test_a_set_is_what_the_rules_say(game, rank):
    cards = [*(rank + suit for suit in rules.SUITS), "2C", "JK"]
    sets = [meld for meld in every_meld(cards, game) if meld.kind == "set"]
    assert {len(meld.cards) for meld in sets} == set(range(3, 10))
    for meld in sets:
        check_facts(meld, game, cards)


@pytest.mark.parametrize("game", [*BOOKS, *map(switched, BOOKS)], ids=name_of)
def test_a_bag_is_worth_its_cards(game):
    for card in rules.OPEN.points:
        assert points_in(bag_of([card, card]), values_of(game)) == game.points_of([card, card])


def test_a_second_set_of_a_rank_counts_and_takes_cards():
    ours = ["9S 9H JK", "9C 9D 9D"]
    position = start("2S 5C 6D", "3C", stock="KH 4D", ours=ours)
    position = after(position, "draw", game="closed")
    situation = read_view(bot_view(position))
    scene = situation.scene
    assert table_points(scene.ours, scene.rules.values) == 100
    (layout,) = next_layouts(scene.rules, Layout(scene.hand, scene.ours, 0), 4, True)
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
        take, scene = take_by(situation, way), after_taking(situation.scene, way)
        melds, places = pack(rules.play(position, take).melds[position.team])
        assert melds == way.melds
        takes[scene] = take, Situation(scene, places)
    assert takes or not any(map(is_obvious, rules.legal_takes(position)))
    return takes


def check_every_play(position, situation):
    """Each is legal just when the engine thinks so, and leaves the melds that it thinks."""
    scene = situation.scene
    for group in range(scene.rules.groups):
        for layout in next_layouts(scene.rules, Layout(scene.hand, scene.ours, 0), group, True):
            (move,) = moves_to(situation, Ending(layout.hand, layout.melds, -1))
            allowed = rules.laying.may_lay_down(position, move)
            assert may_stop_at(scene, layout.hand, layout.melds) == allowed
            if allowed:
                assert pack(rules.play(position, move).melds[position.team])[0] == layout.melds


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("game", RULES, ids=name_of)
def test_a_hand_of_self_play_replays_through_the_rules(game, seats):
    check_self_play(rules.deal(bytes([RULES.index(game)]) * 32, [""] * seats, rules=game))


@pytest.mark.parametrize("habits", league.OPPONENTS)
@pytest.mark.parametrize("game", GAMES.values(), ids=name_of)
def test_so_does_one_with_players_by_rules_of_thumb(game, habits):
    seed = list(league.OPPONENTS).index(habits)
    check_self_play(rules.deal(bytes([seed]) * 32, [""] * (4 - seed % 2 * 2), rules=game), habits)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", BOOKS[1:], ids=name_of)
def test_so_does_one_in_which_the_stock_runs_out(game, seed):
    position = rules.deal(bytes([seed]) * 32, [""] * 4, rules=game)
    # With the red 3s last, their replacements have to come from a morto.
    stock = sorted(position.stock, key=lambda card: card in game.never_melded and card[1] in "HD")
    check_self_play(replace(position, stock=tuple(stock[-5 - seed :])))


def check_self_play(position, habits=None):
    game, seats = position.rules, len(position.hands)
    dealt = (*position.hands, *position.mortos, position.pile, position.stock)
    engine = table.deal([NUMBERS[c] for cards in dealt for c in cards], seats, switches_of(game))
    player = Player(shipped_weights(network_of(engine.rules)), first_pace(game))
    other = league.by_thumb(habits, player) if habits else player

    for seat, scene, ending in play_hand(engine, (player, other, other, other)):
        assert seat == position.turn
        situation, laid_all = read_view(bot_view(position)), False
        if seats == 2:  # There the league keeps one pace for the hand.
            situation = situation._replace(scene=situation.scene._replace(pace=scene.pace))
        if position.phase == "draw":
            takes = check_every_take(position, situation)
            if ending.discard != WILL_DRAW:
                take, situation = takes[scene]
                position = rules.play(position, take)
                laid_all = scene.hand == EMPTY or position.log[-1].threes
                again = read_view(bot_view(position))
                assert laid_all or again.scene._replace(pace=scene.pace) == scene
                assert laid_all or again.places == situation.places
        assert situation.scene == scene
        if ending.discard == WILL_DRAW:
            position = rules.play(position, Draw())
        elif not laid_all:
            check_every_play(position, situation)
            position = reduce(rules.play, moves_to(situation, ending), position)
        assert position.log[-1].threes or position.over == ends_hand(scene, ending)

    assert position.over
    scores = rules.score(position)
    assert scores == [table.score(engine, 0), table.score(engine, 1)]
    if position.log[-1].threes or (game.face_down_morto_counts and position.log[-1].won_morto):
        return  # It ended on cards that the seat had not seen.
    # Shown the other hands, the engine's count of the last turn is exact.
    others = {
        name: getattr(scene, name)._replace(known=bag_of(position.hands[(seat + on) % seats]))
        for on, name in enumerate(("follower", "partner", "leader")[: seats - 1], start=1)
    }
    margin = final_margin(scene._replace(**others), ending)
    assert margin == scores[seat % 2] - scores[1 - seat % 2]


@pytest.mark.parametrize("name", ["open", "stbl", "closed", "tranca"])
def test_it_finds_an_opening_when_there_is_one_and_only_legal_ones(name):
    game, possible, found = rules.read_rules(name, {"opening": 75}), 0, 0
    for seed in range(25):
        position = rules.deal(bytes([seed]) * 32, ["", ""], 0, game, (True, True))
        position = after(position, "draw")
        position = after(position, f"discard {position.hand[0]}")
        situation = read_view(bot_view(position))
        for way in ways_to_take(situation.scene):
            taken = rules.play(position, take_by(situation, way))
            assert pack(taken.melds[1])[0] == way.melds
        position = after(position, "draw")
        situation = read_view(bot_view(position))
        ways = ways_to_open(situation.scene, Layout(situation.scene.hand, situation.scene.ours, 0))
        for way in ways:
            (move,) = moves_to(situation, Ending(way.hand, way.melds, NO_CARD))
            assert pack(rules.play(position, move).melds[1])[0] == way.melds
        legal = rules.legal_moves(position)
        possible += any(isinstance(move, rules.Lay | rules.Opening) for move in legal)
        found += bool(ways)
    assert found == possible > 3
