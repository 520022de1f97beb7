"""Playing a move: a position and a move give a new position, or an `IllegalMoveError`."""

from dataclasses import replace
from typing import TypeVar

from .cards import Card, Cards, without
from .melds import find_meld, read_meld
from .moves import Add, Discard, Draw, Lay, Move, Take, Undo
from .position import Melds, Played, Position
from .refusals import IllegalMoveError, Reason

T = TypeVar("T")


def play(position: Position, move: Move) -> Position:
    """Play a move for the seat whose turn it is."""
    if position.over:
        raise IllegalMoveError(Reason.HAND_OVER)
    match move, position.phase:
        case Undo(), _:
            return _undo(position)
        case Draw(), "draw":
            return _draw(position)
        case Take(), "draw":
            return _take(position)
        case Lay() | Add() as laying, "play":
            return _lay_down(position, laying)
        case Discard(card), "play":
            return _discard(position, card)
    raise IllegalMoveError(Reason.DRAW_FIRST if position.phase == "draw" else Reason.ALREADY_DREW)


def laid_down(position: Position, move: Lay | Add) -> tuple[Cards, Melds]:
    """The hand and the team's melds after a lay or an add, if it is legal."""
    hand = without(position.hand, move.cards)
    melds = position.melds[position.team]
    if isinstance(move, Lay):
        index, cards = len(melds), move.cards
    elif 0 <= move.meld < len(melds):
        index, cards = move.meld, melds[move.meld].cards + move.cards
    else:
        raise IllegalMoveError(Reason.NO_SUCH_MELD)
    melds = _put(melds, index, read_meld(cards))
    if len(hand) < 2 and not position.may_run_out(melds):
        with_last_card = find_meld(cards + hand)
        if with_last_card and position.may_run_out(_put(melds, index, with_last_card)):
            raise IllegalMoveError(Reason.PLAY_TOGETHER)
        raise _cannot_run_out(position)
    return hand, melds


def _draw(position: Position) -> Position:
    seat = position.turn
    return replace(
        position,
        hands=_put(position.hands, seat, position.hand + position.stock[:1]),
        stock=position.stock[1:],
        idle_takes=_put(position.idle_takes, seat, 0),
        phase="play",
        log=(*position.log, Played(seat, Draw())),
    )


def _take(position: Position) -> Position:
    if not position.may_take:
        raise IllegalMoveError(Reason.IDLE_TAKE if position.pile else Reason.EMPTY_PILE)
    seat = position.turn
    return replace(
        position,
        hands=_put(position.hands, seat, position.hand + position.pile),
        pile=(),
        idle_takes=_put(position.idle_takes, seat, position.idle_takes[seat] + 1),
        phase="play",
        log=(*position.log, Played(seat, Take(), position.pile)),
    )


def _lay_down(position: Position, move: Lay | Add) -> Position:
    seat = position.turn
    hand, melds = laid_down(position, move)
    after = replace(
        position,
        hands=_put(position.hands, seat, hand),
        melds=_put(position.melds, position.team, melds),
        idle_takes=_put(position.idle_takes, seat, 0),
        log=(*position.log, Played(seat, move)),
        before=position if hand else None,
    )
    return after if hand else _run_out(after)


def _discard(position: Position, card: Card) -> Position:
    seat = position.turn
    hand = without(position.hand, (card,))
    if not hand and not position.may_run_out(position.melds[position.team]):
        raise _cannot_run_out(position)
    after = replace(
        position,
        hands=_put(position.hands, seat, hand),
        pile=(*position.pile, card),
        log=(*position.log, Played(seat, Discard(card))),
        before=None,
    )
    if not hand:
        after = _run_out(after)
        if after.over:
            return after
        after = replace(after, face_down=after.face_down | {seat})
    return _end_turn(after)


def _run_out(position: Position) -> Position:
    """The seat to move has no cards: it goes out, or its team takes a morto."""
    if position.took_morto[position.team]:
        return replace(position, phase="over", went_out=position.turn)
    return replace(
        position,
        hands=_put(position.hands, position.turn, position.mortos[0]),
        mortos=position.mortos[1:],
        took_morto=_put(position.took_morto, position.team, True),
        log=(*position.log[:-1], position.log[-1]._replace(won_morto=True)),
    )


def _end_turn(position: Position) -> Position:
    if not position.stock:
        if not position.mortos:
            return replace(position, phase="over")
        position = replace(position, stock=position.mortos[0], mortos=position.mortos[1:])
    seat = (position.turn + 1) % len(position.hands)
    return replace(position, turn=seat, phase="draw", face_down=position.face_down - {seat})


def _undo(position: Position) -> Position:
    if position.before is not None:
        return position.before
    saw_morto = position.phase == "play" and position.log[-1].won_morto
    raise IllegalMoveError(Reason.MORTO_SEEN if saw_morto else Reason.NOTHING_TO_UNDO)


def _cannot_run_out(position: Position) -> IllegalMoveError:
    has_morto = position.took_morto[position.team]
    return IllegalMoveError(Reason.NEEDS_CLEAN_CANASTRA if has_morto else Reason.NO_MORTO_LEFT)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with `item` at `index`, which may be one past the end."""
    return (*items[:index], item, *items[index + 1 :])
