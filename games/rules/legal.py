"""Every legal move of a position."""

from collections import Counter
from collections.abc import Iterator

from .cards import SUITS, Card, Cards, is_wild
from .melds import PLACES, SHORTEST_MELD
from .moves import Add, Discard, Draw, Lay, Move, Take
from .position import Position
from .refusals import IllegalMoveError
from .turn import laid_down


def legal_moves(position: Position) -> list[Move]:
    """Each legal move once, in a fixed order. `undo` is left out: it leads nowhere new."""
    if position.over:
        return []
    if position.phase == "draw":
        return [Draw(), Take()] if position.may_take else [Draw()]
    hand, melds = position.hand, position.melds[position.team]
    candidates: list[Lay | Add] = [
        Lay(cards) for suit in SUITS for cards in _completions((), suit, hand)
    ]
    for index, meld in enumerate(melds):
        candidates += (Add(index, cards) for cards in _completions(meld.cards, meld.suit, hand))
    moves: list[Move] = [move for move in candidates if may_lay_down(position, move)]
    if len(hand) > 1 or position.may_run_out(melds):
        moves += map(Discard, sorted(set(hand)))
    return moves


def may_lay_down(position: Position, move: Lay | Add) -> bool:
    try:
        laid_down(position, move)
    except IllegalMoveError:
        return False
    return True


def _completions(laid: Cards, suit: str, hand: Cards) -> list[Cards]:
    """The sets of cards in `hand` that make one sequence together with `laid`."""
    on_table, pool = Counter(laid), Counter(laid + hand)
    found = set()
    for row in _rows(suit, pool, max(SHORTEST_MELD, len(laid) + 1)):
        cards = Counter(row)
        if on_table <= cards <= pool:
            found.add(tuple(sorted((cards - on_table).elements())))
    return sorted(found)


def _rows(suit: str, pool: Counter[Card], shortest: int) -> Iterator[Cards]:
    """Sequences of the suit, of cards that are in the pool, with or without a wild."""
    wilds = [card for card in pool if is_wild(card)]
    places = tuple(rank + suit for rank in PLACES)
    for low in range(len(places)):
        for high in range(low + shortest, len(places) + 1):
            row = places[low:high]
            holes = [index for index, card in enumerate(row) if card not in pool]
            if len(holes) > 1:
                break
            if not holes:
                yield row
            for hole in holes or range(len(row)):
                yield from ((*row[:hole], wild, *row[hole + 1 :]) for wild in wilds)
