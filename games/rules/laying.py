"""Whether cards may go down: on which meld, towards an opening, and leaving what in the hand."""

from .cards import Cards, without
from .meld_faults import extended, read_meld
from .melds import Meld, find_longer
from .moves import Add, Lay, Laying, Opening
from .position import Melds, Position, put
from .refusals import IllegalMoveError, Reason


def laid_down(position: Position, move: Laying) -> tuple[Cards, Melds]:
    """The hand and the team's melds after the cards have gone down, if that is legal.

    Before the draw, the move is how the top card of a closed pile goes down.
    """
    from_hand, buried = move.cards, Cards()
    if position.phase == "draw":
        if position.pile_is_locked:
            raise IllegalMoveError(Reason.PILE_IS_LOCKED)
        if position.pile[-1] not in move.cards:
            raise IllegalMoveError(Reason.TOP_CARD_UNUSED)
        from_hand, buried = without(move.cards, position.pile[-1:]), position.pile[:-1]
    hand = without(position.hand, from_hand)
    melds = _melds_after(position, move)
    if len(hand) + len(buried) < 2:
        _check_last_cards(position, hand, melds, move.meld if isinstance(move, Add) else -1)
    return hand + buried, melds


def may_lay_down(position: Position, move: Laying) -> bool:
    try:
        laid_down(position, move)
    except IllegalMoveError:
        return False
    return True


def cannot_run_out(position: Position) -> IllegalMoveError:
    if not position.took_morto[position.team]:
        return IllegalMoveError(Reason.NO_MORTO_LEFT)
    must_be_clean = position.rules.clean_to_go_out
    return IllegalMoveError(Reason.NEEDS_CLEAN_CANASTRA if must_be_clean else Reason.NEEDS_CANASTRA)


def is_second_set(position: Position, meld: Meld, melds: Melds) -> bool:
    """Whether the rules refuse this new meld beside those."""
    if position.rules.second_sets or meld.suit:
        return False
    return any(not other.suit and other.low == meld.low for other in melds)


def _melds_after(position: Position, move: Laying) -> Melds:
    melds, due = position.melds[position.team], position.opening_due(position.team)
    if isinstance(move, Add):
        if not 0 <= move.meld < len(melds):
            raise IllegalMoveError(Reason.NO_SUCH_MELD)
        return put(melds, move.meld, extended(melds[move.meld], move.cards))
    if isinstance(move, Opening) and not due:
        raise IllegalMoveError(Reason.NOT_AN_OPENING)
    for cards in (move.cards,) if isinstance(move, Lay) else move.melds:
        meld = read_meld(cards, position.rules)
        if is_second_set(position, meld, melds):
            raise IllegalMoveError(Reason.SECOND_SET)
        melds += (meld,)
    if due and sum(meld.points for meld in melds) < due:
        raise IllegalMoveError(Reason.OPENING_TOO_SMALL)
    return melds


def _check_last_cards(position: Position, hand: Cards, melds: Melds, index: int) -> None:
    """For a move to the meld at `index` that leaves fewer than two cards."""
    if not position.may_run_out(melds):
        # Only the hand is tried, so that the refusal tells nothing of a buried card.
        longer = None if position.must_end_by_discard else find_longer(melds[index], hand)
        if longer and position.may_run_out(put(melds, index % len(melds), longer)):
            raise IllegalMoveError(Reason.PLAY_TOGETHER)
        raise cannot_run_out(position)
    if position.must_end_by_discard and not hand:
        raise IllegalMoveError(Reason.NEEDS_LAST_DISCARD)
    if position.must_end_by_discard and hand[0] in position.rules.wilds:
        raise IllegalMoveError(Reason.WILD_LAST_DISCARD)
