"""Short ways to put a bot in a seat."""

from bots.mind import choose_move
from games import rules
from tests.positions import after

LEVELS = ("easy", "medium", "hard")
LONG_STOCK = "KH 4H 3H KD 3D QC 9C 4D 8C JC TD 6C 5C JD 9D 7C 8D QH AC 7D"


def bot_view(position, match=None):
    view = {**rules.view_of(position, position.turn), "log": rules.log_of(position)}
    return view | {"match": match} if match else view


def move_of(level, position, match=None):
    return choose_move(level, bot_view(after(position), match))


def turn_of(level, position, match=None):
    """The moves with which the level finishes the turn, and the position they lead to."""
    position, moves = after(position), []
    seat = position.turn
    while position.turn == seat and not position.over:
        moves.append(move_of(level, position, match))
        position = after(position, moves[-1])
    return moves, position


def discard_of(level, position, match=None):
    verb, card = turn_of(level, position, match)[0][-1].split()[:2]
    assert verb == "discard"
    return card


def self_play(level, seed, seats):
    """Every position of a hand that the level plays against itself."""
    position = rules.deal(bytes([seed]) * 32, [""] * seats)
    while not position.over:
        yield position
        position = after(position, move_of(level, position))
