"""Ending the hand with this turn. No level overlooks a way to do it, or one that wins the match."""

from games.rules import Draw, Move, Position, play

from .courtesy import wins_match
from .outlook import Outlook
from .ways_out import Search


def going_out(position: Position) -> list[Move]:
    """The moves that go out with most points, if any do. Before the draw, they take the pile."""
    ways = Search(position).ways() if position.took_morto[position.team] else ()
    return next((way.moves for way in ways), [])


def winning_moves(outlook: Outlook) -> list[Move]:
    """The rest of a turn that is sure to win the match, if there is one. A draw comes alone."""
    if not outlook.match:
        return []
    position = outlook.position
    if moves := _winning_from(outlook, position):
        return moves
    may_draw = position.phase == "draw" and position.left_to_draw
    return [Draw()] if may_draw and _winning_from(outlook, play(position, Draw())) else []


def _winning_from(outlook: Outlook, position: Position) -> list[Move]:
    is_last_turn = position.phase == "play" and Outlook(position, None).last_turn
    if not (outlook.has_morto or is_last_turn):
        return []
    ways = Search(position, may_keep=is_last_turn).ways()
    return next((way.moves for way in ways if way.end.over and wins_match(outlook, way.end)), [])
