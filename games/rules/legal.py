"""Every legal move of a position."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from .cards import SUITS, Card, Cards
from .laying import may_lay_down
from .melds import PLACES, SHORTEST_MELD, Meld, find_meld
from .moves import Add, Discard, Draw, Lay, Laying, Move, Opening, Redraw, Take
from .position import Position
from .ruleset import Rules

MOST_OPENINGS = 40
"""Of several melds, in a list of moves. A large hand has millions."""


def legal_moves(position: Position) -> list[Move]:
    """Each legal move once, in a fixed order. `undo` is left out: it leads nowhere new.

    Of the openings of several melds it has only the first that `openings` finds.
    """
    if position.over:
        return []
    if position.phase == "draw":
        return [Draw(), *legal_takes(position)]
    hand = position.hand
    moves: list[Move] = [*_legal_layings(position)]
    if len(hand) > 1 or position.may_discard_last_card:
        moves += map(Discard, sorted(set(hand) - {position.barred}))
    return [Redraw(), *moves] if position.may_redraw else moves


def legal_takes(position: Position) -> list[Take]:
    if not position.may_take:
        return []
    if not position.rules.closed_pile:
        return [Take()]
    return list(map(Take, _legal_layings(position)))


def openings(position: Position) -> Iterator[Opening]:
    """The legal openings of several melds, each stopping at the meld that makes it enough.

    Clean melds are tried first. Before the draw, these are ways to take a closed pile.
    """
    due, held = position.opening_due(position.team), _held(position)
    if not due:
        return
    found = (find_meld(lay.cards, position.rules) for lay in _lays(held, position.rules))
    melds = sorted(filter(None, found), key=lambda meld: (not meld.clean, -meld.points))
    top = position.pile[-1] if position.phase == "draw" else None
    # Those with the top card come first, so that only they need begin an opening.
    melds.sort(key=lambda meld: top not in meld.cards)
    for index, first in enumerate(melds):
        if first.points < due and (top is None or top in first.cards):
            rest = Counter(held) - Counter(first.cards)
            for others in _worth(due - first.points, melds[index:], rest):
                if may_lay_down(position, opening := Opening((first.cards, *others))):
                    yield opening


def _worth(points: int, melds: list[Meld], held: Counter[Card]) -> Iterator[tuple[Cards, ...]]:
    """The choices among the melds that these cards make at once, and that reach the points."""
    melds = [meld for meld in melds if all(meld.cards.count(c) <= held[c] for c in meld.cards)]
    for index, meld in enumerate(melds):
        if meld.points >= points:
            yield (meld.cards,)
        else:
            others = _worth(points - meld.points, melds[index:], held - Counter(meld.cards))
            yield from ((meld.cards, *rest) for rest in others)


def _held(position: Position) -> Cards:
    return position.hand + (position.pile[-1:] if position.phase == "draw" else ())


def _legal_layings(position: Position) -> list[Laying]:
    single = [each for each in _layings(position) if may_lay_down(position, each)]
    return [*single, *islice(openings(position), MOST_OPENINGS)]


def _layings(position: Position) -> Iterator[Lay | Add]:
    """The lays and adds that may make a meld. The rules still have to judge each."""
    held, rules = _held(position), position.rules
    yield from _lays(held, rules)
    for index, meld in enumerate(position.melds[position.team]):
        if meld.kind == "set":
            completions = _set_completions(meld.cards, PLACES[meld.low], held, rules)
        else:
            completions = _sequence_completions(meld.cards, meld.suit, held, rules)
        yield from (Add(index, cards) for cards in completions)


def _lays(held: Cards, rules: Rules) -> Iterator[Lay]:
    for suit in SUITS:
        yield from map(Lay, _sequence_completions((), suit, held, rules))
    for rank in rules.set_ranks:
        yield from map(Lay, _set_completions((), rank, held, rules))


def _set_completions(laid: Cards, rank: str, hand: Cards, rules: Rules) -> list[Cards]:
    """The choices of cards in `hand` that make one set together with `laid`."""
    held = Counter(card for card in hand if card[0] == rank and card not in rules.wilds)
    wilds = rules.wilds.intersection(hand) if rules.wilds.isdisjoint(laid) else ()
    of_each = ([(card,) * copies for copies in range(held[card] + 1)] for card in held)
    choices = product(*of_each, [(), *((wild,) for wild in wilds)])
    found = (tuple(sorted(sum(choice, ()))) for choice in choices)
    return sorted(cards for cards in found if cards and len(laid + cards) >= SHORTEST_MELD)


def _sequence_completions(laid: Cards, suit: str, hand: Cards, rules: Rules) -> list[Cards]:
    """The choices of cards in `hand` that make one sequence together with `laid`."""
    on_table, pool = Counter(laid), Counter(laid + hand)
    found = set()
    for row in _rows(suit, pool, max(SHORTEST_MELD, len(laid) + 1), rules):
        cards = Counter(row)
        if on_table <= cards <= pool:
            found.add(tuple(sorted((cards - on_table).elements())))
    return sorted(found)


def _rows(suit: str, pool: Counter[Card], shortest: int, rules: Rules) -> Iterator[Cards]:
    """Sequences of the suit, of cards that are in the pool, with or without a wild."""
    wilds = [card for card in pool if card in rules.wilds]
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
