"""Playing a move: a position and a move give a new position, or an `IllegalMoveError`."""

from dataclasses import replace
from typing import TypeVar

from .cards import Card, Cards, without
from .meld_faults import extended, read_meld
from .melds import find_meld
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
        case Take(None), "draw":
            return _take_open_pile(position)
        case Take(Lay() | Add() as laying), "draw":
            return _take_closed_pile(position, laying)
        case Lay() | Add() as laying, "play":
            return _lay_down(position, laying)
        case Discard(card), "play":
            return _discard(position, card)
    raise IllegalMoveError(Reason.DRAW_FIRST if position.phase == "draw" else Reason.ALREADY_DREW)


def laid_down(position: Position, move: Lay | Add) -> tuple[Cards, Melds]:
    """The hand and the team's melds after a lay or an add, if it is legal.

    Before the draw, the move is how the top card of a closed pile goes down.
    """
    from_hand, buried = move.cards, Cards()
    if position.phase == "draw":
        if position.pile[-1] not in move.cards:
            raise IllegalMoveError(Reason.TOP_CARD_UNUSED)
        from_hand, buried = without(move.cards, position.pile[-1:]), position.pile[:-1]
    hand = without(position.hand, from_hand)
    melds = position.melds[position.team]
    if isinstance(move, Lay):
        index, meld = len(melds), read_meld(move.cards, position.rules)
    elif 0 <= move.meld < len(melds):
        index, meld = move.meld, extended(melds[move.meld], move.cards, position.rules)
    else:
        raise IllegalMoveError(Reason.NO_SUCH_MELD)
    melds = _put(melds, index, meld)
    if len(hand) + len(buried) < 2 and not position.may_run_out(melds):
        # Only the hand is tried, so that the refusal tells nothing of a buried card.
        with_last_card = find_meld(meld.cards + hand, position.rules)
        if with_last_card and position.may_run_out(_put(melds, index, with_last_card)):
            raise IllegalMoveError(Reason.PLAY_TOGETHER)
        raise _cannot_run_out(position)
    return hand + buried, melds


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


def _take_open_pile(position: Position) -> Position:
    if not position.may_take:
        raise IllegalMoveError(Reason.IDLE_TAKE if position.pile else Reason.EMPTY_PILE)
    if position.rules.closed_pile:
        raise IllegalMoveError(Reason.PILE_IS_CLOSED)
    seat = position.turn
    must_keep = len(position.pile) == 1 and not position.rules.throw_back
    return replace(
        position,
        hands=_put(position.hands, seat, position.hand + position.pile),
        pile=(),
        idle_takes=_put(position.idle_takes, seat, position.idle_takes[seat] + 1),
        phase="play",
        log=(*position.log, Played(seat, Take(), position.pile)),
        lone_card=position.pile[0] if must_keep else None,
    )


def _take_closed_pile(position: Position, laying: Lay | Add) -> Position:
    if not position.rules.closed_pile:
        raise IllegalMoveError(Reason.PILE_IS_OPEN)
    if not position.pile:
        raise IllegalMoveError(Reason.EMPTY_PILE)
    seat = position.turn
    hand, melds = laid_down(position, laying)
    after = replace(
        position,
        hands=_put(position.hands, seat, hand),
        melds=_put(position.melds, position.team, melds),
        pile=(),
        phase="play",
        log=(*position.log, Played(seat, Take(laying), pile_size=len(position.pile))),
    )
    return after if hand else _run_out(after)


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
        lone_card=None if position.lone_card in move.cards else position.lone_card,
    )
    return after if hand else _run_out(after)


def _discard(position: Position, card: Card) -> Position:
    seat = position.turn
    hand = without(position.hand, (card,))
    if not hand and not position.may_run_out(position.melds[position.team]):
        raise _cannot_run_out(position)
    if card == position.barred:
        raise IllegalMoveError(Reason.THROWN_BACK)
    after = replace(
        position,
        hands=_put(position.hands, seat, hand),
        pile=(*position.pile, card),
        log=(*position.log, Played(seat, Discard(card))),
        before=None,
        lone_card=None,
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
    last = position.log[-1] if position.phase == "play" else None
    if last and last.won_morto:
        raise IllegalMoveError(Reason.MORTO_SEEN)
    raise IllegalMoveError(
        Reason.TAKE_IS_FINAL if last and last.pile_size else Reason.NOTHING_TO_UNDO
    )


def _cannot_run_out(position: Position) -> IllegalMoveError:
    if not position.took_morto[position.team]:
        return IllegalMoveError(Reason.NO_MORTO_LEFT)
    must_be_clean = position.rules.clean_to_go_out
    return IllegalMoveError(Reason.NEEDS_CLEAN_CANASTRA if must_be_clean else Reason.NEEDS_CANASTRA)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with `item` at `index`, which may be one past the end."""
    return (*items[:index], item, *items[index + 1 :])
