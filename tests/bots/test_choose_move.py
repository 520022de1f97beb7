"""What holds at every level, in any position: legal moves, from the view alone."""

import random
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import pytest

from bots.mind import choose_move, hard, plan_turn
from bots.mind.engine.network import NETWORKS, shipped_path
from games import rules
from tests.positions import CLEAN_CANASTRA, MORTO, after, random_hand, start

from .seats import LEVELS, bot_view, move_of, self_play, turn_of


def forget_plans():
    hard.best_choice.cache_clear()


def redealt(position, chance):
    """The position with every card that the seat to move cannot see in another place."""
    others = [seat for seat in range(len(position.hands)) if seat != position.turn]
    hidden = [card for seat in others for card in position.hands[seat]]
    hidden += [*position.stock, *(card for morto in position.mortos for card in morto)]
    chance.shuffle(hidden)

    def as_many(cards):
        return tuple(hidden.pop() for _ in cards)

    hands = [as_many(hand) if seat in others else hand for seat, hand in enumerate(position.hands)]
    mortos = tuple(map(as_many, position.mortos))
    return replace(position, hands=tuple(hands), mortos=mortos, stock=as_many(position.stock))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 4])
def test_neither_the_hidden_cards_nor_what_it_did_before_change_a_move(level, seats):
    chance, positions = random.Random(1), list(islice(self_play(level, 1, seats), 90))
    for position, following in zip(positions[::2], positions[1::2], strict=False):
        other = redealt(position, chance)
        assert other.stock != position.stock
        forget_plans()
        assert move_of(level, other) == str(following.log[-1].move)


@pytest.mark.parametrize("level", [*LEVELS, "random"])
@pytest.mark.parametrize("seats", [2, 4])
def test_it_finishes_any_turn_that_someone_else_began(level, seats):
    positions = [position for position in random_hand(seats, seats) if not position.over]
    for position in positions[::9]:
        _, end = turn_of(level, position)
        assert end.over or end.turn != position.turn


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "position",
    [
        pytest.param(after(start("2H", "3C", stock="JK 4D"), "draw"), id="only wilds"),
        pytest.param(after(start("5H", "3C", pile="5H"), "take"), id="only the card it took"),
        pytest.param(
            after(
                start("TS JK", "3C", stock="JS 4D", ours=[CLEAN_CANASTRA]), "draw", "add 0 TS JS"
            ),
            id="a last card that would dirty its only canastra",
        ),
        pytest.param(
            start("3H 4H 5H", "3C", stock="6H", mortos=[MORTO], took=[False, True]),
            id="the last card of the stock",
        ),
        pytest.param(
            start(
                "9H TH JH QH KH 5C",
                "3C",
                ours=["AH 2H 3H", "AH 2H 3H", "4H 5H JK", "4H 5H JK", "6H 7H JK", "6H 7H JK"],
                stock="8H 4D",
            ),
            id="six melds of a suit",
        ),
    ],
)
def test_it_plays_legally_in_a_corner(level, position):
    moves, end = turn_of(level, position)
    assert moves
    assert end.over or end.turn == 1


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_finds_last_cards_that_can_only_go_down_together(level):
    position = after(start("8S", "3C 4D", stock="9S", ours=["3S 4S 5S 6S 7S"]), "draw")
    assert turn_of(level, position)[1].went_out == 0


def test_a_plan_is_the_moves_that_follow():
    position = after(start("3H 4H 5H 6H 9C TC JC QC KD 4S", "3C 4D", stock="8D"), "draw")
    plan = plan_turn("hard", bot_view(position))
    assert len(plan) > 2
    assert turn_of("hard", position)[0] == plan


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_table_that_plays_plans_meets_the_moves_that_par_was_set_with(level, game):
    position = rules.deal(bytes([7]) * 32, [""] * 4, 0, rules.GAMES[game])
    while not position.over:
        for move in plan_turn(level, bot_view(position)):
            assert move == move_of(level, position)
            position = after(position, move)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="expert"):
        choose_move("expert", bot_view(rules.deal(bytes(32), ["", ""])))


def test_playing_needs_neither_django_nor_numba_and_little_disk():
    code = "import sys, bots.mind; print(sorted({'django', 'numba'} & sys.modules.keys()))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
    assert max(shipped_path(each).stat().st_size for each in NETWORKS) < 1_500_000
