"""Playing a move: a position and a move give a new position, or an `IllegalMoveError`."""

from dataclasses import replace

from .cards import RED_THREES, Card, without
from .laying import cannot_run_out, laid_down
from .moves import Add, Discard, Draw, Lay, Laying, Move, Opening, Redraw, Take, Undo
from .position import Played, Position, put
from .refusals import IllegalMoveError, Reason


def play(position: Position, move: Move) -> Position:
    """Play a move for the seat whose turn it is."""
    if position.over:
        raise IllegalMoveError(Reason.HAND_OVER)
    match move, position.phase:
        case Undo(), _:
            return _undo(position)
        case Draw(), "draw":
            return _put_down_red_threes(_draw(position))
        case Redraw(), _:
            return _redraw(position)
        case Take(None), "draw":
            return _take_open_pile(position)
        case Take(Lay() | Add() | Opening() as laying), "draw":
            return _take_closed_pile(position, laying)
        case Lay() | Add() | Opening() as laying, "play":
            return _lay_down(position, laying)
        case Discard(card), "play":
            return _discard(position, card)
    raise IllegalMoveError(Reason.DRAW_FIRST if position.phase == "draw" else Reason.ALREADY_DREW)


def _draw(position: Position) -> Position:
    seat = position.turn
    return replace(
        position,
        hands=put(position.hands, seat, position.hand + position.stock[:1]),
        stock=position.stock[1:],
        idle_takes=put(position.idle_takes, seat, 0),
        phase="play",
        log=(*position.log, Played(seat, Draw())),
    )


def _redraw(position: Position) -> Position:
    if not position.may_redraw:
        raise IllegalMoveError(Reason.NO_REDRAW)
    *kept, thrown = position.hand
    return replace(
        position,
        hands=put(position.hands, position.turn, (*kept, position.stock[0])),
        stock=position.stock[1:],
        pile=(thrown,),
        log=(*position.log, Played(position.turn, Redraw(), thrown=thrown)),
    )


def _take_open_pile(position: Position) -> Position:
    if position.pile_is_locked:
        raise IllegalMoveError(Reason.PILE_IS_LOCKED)
    if not position.may_take:
        raise IllegalMoveError(Reason.IDLE_TAKE if position.pile else Reason.EMPTY_PILE)
    if position.rules.closed_pile:
        raise IllegalMoveError(Reason.PILE_IS_CLOSED)
    seat = position.turn
    is_freed = position.rules.twin_frees_lone_card and position.pile[0] in position.hand
    must_keep = len(position.pile) == 1 and not position.rules.throw_back and not is_freed
    return replace(
        position,
        hands=put(position.hands, seat, position.hand + position.pile),
        pile=(),
        idle_takes=put(position.idle_takes, seat, position.idle_takes[seat] + 1),
        phase="play",
        log=(*position.log, Played(seat, Take(), position.pile)),
        lone_card=position.pile[0] if must_keep else None,
    )


def _take_closed_pile(position: Position, laying: Laying) -> Position:
    if not position.rules.closed_pile:
        raise IllegalMoveError(Reason.PILE_IS_OPEN)
    if not position.pile:
        raise IllegalMoveError(Reason.EMPTY_PILE)
    seat = position.turn
    hand, melds = laid_down(position, laying)
    after = replace(
        position,
        hands=put(position.hands, seat, hand),
        melds=put(position.melds, position.team, melds),
        pile=(),
        phase="play",
        log=(*position.log, Played(seat, Take(laying), pile_size=len(position.pile))),
    )
    return _put_down_red_threes(after if hand else _run_out(after))


def _lay_down(position: Position, move: Laying) -> Position:
    seat = position.turn
    hand, melds = laid_down(position, move)
    after = replace(
        position,
        hands=put(position.hands, seat, hand),
        melds=put(position.melds, position.team, melds),
        idle_takes=put(position.idle_takes, seat, 0),
        log=(*position.log, Played(seat, move)),
        before=position if hand else None,
        lone_card=None if position.lone_card in move.cards else position.lone_card,
    )
    return after if hand else _put_down_red_threes(_run_out(after))


def _discard(position: Position, card: Card) -> Position:
    seat = position.turn
    hand = without(position.hand, (card,))
    if not hand and not position.may_discard_last_card:
        raise cannot_run_out(position)
    if not hand and position.must_end_by_discard and card in position.rules.wilds:
        raise IllegalMoveError(Reason.WILD_LAST_DISCARD)
    if card == position.barred:
        raise IllegalMoveError(Reason.THROWN_BACK)
    after = replace(
        position,
        hands=put(position.hands, seat, hand),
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
    if not position.mortos:
        return replace(position, phase="over")
    return replace(
        position,
        hands=put(position.hands, position.turn, position.mortos[0]),
        mortos=position.mortos[1:],
        took_morto=put(position.took_morto, position.team, True),
        log=(*position.log[:-1], position.log[-1]._replace(won_morto=True)),
    )


def _put_down_red_threes(position: Position) -> Position:
    """Each one in the hand goes down and is replaced, and so is one that replaces it."""
    while position.rules.special_threes and not position.over:
        three = next((card for card in position.hand if card in RED_THREES), None)
        if three is None:
            break
        position = _with_stock(position)
        hand, last = without(position.hand, (three,)) + position.stock[:1], position.log[-1]
        position = replace(
            position,
            hands=put(position.hands, position.turn, hand),
            stock=position.stock[1:],
            threes=put(position.threes, position.team, (*position.threes[position.team], three)),
            log=(*position.log[:-1], last._replace(threes=(*last.threes, three))),
        )
    return position


def _with_stock(position: Position) -> Position:
    """If no card is left to draw, a morto becomes the stock, or else the hand ends."""
    if position.left_to_draw:
        return position
    if position.mortos and position.rules.morto_becomes_stock:
        return replace(position, stock=position.mortos[0], mortos=position.mortos[1:])
    return replace(position, phase="over")


def _end_turn(position: Position) -> Position:
    position = _with_stock(position)
    if position.over:
        return position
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
