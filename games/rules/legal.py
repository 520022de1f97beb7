"""Every legal move of a position."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from .cards import RANKS, SUITS, Card, Cards, is_wild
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
        return [Draw(), *legal_takes(position)]
    hand = position.hand
    moves: list[Move] = [move for move in _layings(position, hand) if may_lay_down(position, move)]
    if len(hand) > 1 or position.may_run_out(position.melds[position.team]):
        moves += map(Discard, sorted(set(hand) - {position.barred}))
    return moves


def legal_takes(position: Position) -> list[Take]:
    if not position.may_take:
        return []
    if not position.rules.closed_pile:
        return [Take()]
    layings = _layings(position, position.hand + position.pile[-1:])
    return [Take(laying) for laying in layings if may_lay_down(position, laying)]


def may_lay_down(position: Position, move: Lay | Add) -> bool:
    try:
        laid_down(position, move)
    except IllegalMoveError:
        return False
    return True


def _layings(position: Position, hand: Cards) -> Iterator[Lay | Add]:
    """Every lay and add of these cards that makes a meld, whatever it leaves in the hand."""
    for suit in SUITS:
        yield from map(Lay, _sequence_completions((), suit, hand))
    for rank in RANKS if position.rules.sets else "":
        yield from map(Lay, _set_completions((), rank, hand))
    for index, meld in enumerate(position.melds[position.team]):
        if meld.kind == "set":
            completions = _set_completions(meld.cards, PLACES[meld.low], hand)
        else:
            completions = _sequence_completions(meld.cards, meld.suit, hand)
        yield from (Add(index, cards) for cards in completions)


def _set_completions(laid: Cards, rank: str, hand: Cards) -> list[Cards]:
    """The choices of cards in `hand` that make one set together with `laid`."""
    held = Counter(card for card in hand if card[0] == rank and not is_wild(card))
    wilds = set() if any(map(is_wild, laid)) else set(filter(is_wild, hand))
    of_each = ([(card,) * copies for copies in range(held[card] + 1)] for card in held)
    choices = product(*of_each, [(), *((wild,) for wild in wilds)])
    found = (tuple(sorted(sum(choice, ()))) for choice in choices)
    return sorted(cards for cards in found if cards and len(laid + cards) >= SHORTEST_MELD)


def _sequence_completions(laid: Cards, suit: str, hand: Cards) -> list[Cards]:
    """The choices of cards in `hand` that make one sequence together with `laid`."""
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
