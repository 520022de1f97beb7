"""The rules have the last word on Hard's plans, since its engine may not know a house rule."""

from collections.abc import Sequence

from games import rules
from games.rules import UNSEEN, Discard, IllegalMoveError, Move, Position


def after(position: Position, move: Move) -> Position | None:
    """None if the rules refuse the move."""
    try:
        return rules.play(position, move)
    except IllegalMoveError:
        return None


def is_unfinished(position: Position) -> bool:
    """Whether the turn goes on, with no cards in the hand that a view does not show."""
    return position.phase == "play" and UNSEEN not in position.hand


def mended(position: Position, plan: Sequence[Move]) -> list[list[Move]]:
    """The plan for the rest of a turn, if it is legal. Else its legal part with each discard."""
    moves = []
    for move in plan:
        if is_unfinished(position) and (following := after(position, move)):
            position = following
            moves.append(move)
    while is_unfinished(position):
        legal = rules.legal_moves(position)
        if discards := [move for move in legal if isinstance(move, Discard)]:
            return [[*moves, discard] for discard in discards]
        position = rules.play(position, legal[0])
        moves.append(legal[0])
    return [moves]


def is_legal(position: Position, plan: Sequence[Move]) -> bool:
    """Whether the rules allow the whole plan, and it finishes the turn."""
    return list(plan) in mended(position, plan)
