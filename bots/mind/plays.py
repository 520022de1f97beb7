"""The small steps that a turn is made of: three cards laid, a card or two added, or an opening.

This module only suggests cards. Whether they make a meld, and may go down, is the rules' answer.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.rules import (
    PLACES,
    SUITS,
    UNSEEN,
    Add,
    Card,
    Cards,
    IllegalMoveError,
    Lay,
    Meld,
    Move,
    Opening,
    Position,
    Rules,
    Take,
    find_meld,
    is_wild,
    legal_moves,
    play,
    read_meld,
)
from games.rules.moves import Laying, lay_all
from games.rules.position import put

from .kin import cards_near, extensions, naturals


class Play(NamedTuple):
    at: int
    """The meld's index; one past the last for a new meld."""
    cards: Cards
    old: Meld | None
    new: Meld
    also: tuple[Meld, ...] = ()
    """The other melds of an opening."""

    @property
    def melds(self) -> tuple[Meld, ...]:
        return (self.new, *self.also)

    @property
    def move(self) -> Laying:
        return Add(self.at, self.cards) if self.old else lay_all([m.cards for m in self.melds])

    @property
    def dirties(self) -> bool:
        """Whether a wild comes to stand in for a card where none did."""
        return self.spends_wild and (self.old is None or self.old.clean)

    @property
    def spends_wild(self) -> bool:
        """Also where a second wild takes over from a 2 that slides home."""
        if self.also:
            return not all(meld.clean for meld in self.melds)
        return _wild_in(self.new) not in (None, _wild_in(self.old))

    @property
    def bonus(self) -> int:
        """The change in canastra bonuses."""
        return sum(meld.bonus for meld in self.melds) - (self.old.bonus if self.old else 0)


def _wild_in(meld: Meld | None) -> Card | None:
    return None if meld is None or meld.wild is None else meld.cards[meld.wild]


def tried(position: Position, move: Move) -> Position | None:
    """The position after the move, if the rules allow it."""
    try:
        return play(position, move)
    except IllegalMoveError:
        return None


def made(position: Position, step: Play) -> Position | None:
    """The same for a play. Before the draw, it takes the pile."""
    return tried(position, Take(step.move) if position.phase == "draw" else step.move)


def out_of_cards(position: Position) -> bool:
    """Whether the last move emptied a hand."""
    return position.over or position.log[-1].won_morto


def plays_in(position: Position) -> Iterator[Play]:
    """The plays of the seat to move; before the draw, those that use the pile's top card."""
    if position.opening_due(position.team):
        return iter(_thrifty_openings(position))
    if position.phase == "play":
        return _plays(position.hand, position)
    top = position.pile[-1]
    return (step for step in _plays((*position.hand, top), position) if top in step.cards)


def _thrifty_openings(position: Position) -> list[Play]:
    """With no wild of the hand if there are any such, or else with one kind, or else with all."""
    wilds = sorted(filter(is_wild, set(position.hand)))
    lavish = _openings(position, wilds)
    if not (lavish and wilds):
        return lavish
    plain = _openings(position, ())
    return plain or [step for wild in wilds for step in _openings(position, [wild])] or lavish


def _openings(position: Position, wilds: Collection[Card]) -> list[Play]:
    hand = tuple(UNSEEN if is_wild(card) and card not in wilds else card for card in position.hand)
    steps = []
    for move in legal_moves(replace(position, hands=put(position.hands, position.turn, hand))):
        laying = move.laying if isinstance(move, Take) else move
        if isinstance(laying, Lay | Opening):
            groups = laying.melds if isinstance(laying, Opening) else [laying.cards]
            first, *others = (read_meld(cards, position.rules) for cards in groups)
            steps.append(Play(0, laying.cards, None, first, tuple(others)))
    return steps


def _plays(hand: Cards, position: Position) -> Iterator[Play]:
    rules, melds, held = position.rules, position.melds[position.team], set(hand)
    wilds = sorted(filter(is_wild, held))
    for at, meld in enumerate(melds):
        for card, longer in extensions(meld).items():
            if card in held:
                yield Play(at, (card,), meld, longer)
        # Across a gap with a wild; and the last cards, which may be allowed only together.
        far = [card for card in cards_near(meld, 2) if card in held] if meld.clean else []
        groups: list[Cards] = [(wild, card) for card in far for wild in wilds]
        groups += [tuple(sorted(hand))] if 2 <= len(hand) <= 3 else []
        for cards in groups:
            if both := find_meld(meld.cards + cards, rules):
                yield Play(at, cards, meld, both)
    for cards in _threes(hand, wilds, rules):
        if new := find_meld(cards, rules):
            yield Play(len(melds), cards, None, new)


def _threes(hand: Cards, wilds: list[Card], rules: Rules) -> Iterator[Cards]:
    held = set(hand)
    for card in sorted(held):
        above = [other for other in _next_two(card) if other in held]
        if len(above) == 2:
            yield (card, *above)
        for other in above:
            spare = (wild for wild in wilds if hand.count(wild) > (card, other).count(wild))
            yield from ((card, other, wild) for wild in spare)
    ranks: dict[str, list[Card]] = {}
    for card in naturals(sorted(card for card in hand if card[0] in rules.set_ranks)):
        ranks.setdefault(card[0], []).append(card)
    for mates in ranks.values():
        yield from dict.fromkeys(combinations(mates, 3))
        for two in dict.fromkeys(combinations(mates, 2)):
            yield from ((*two, wild) for wild in wilds)


@cache
def _next_two(card: Card) -> Cards:
    """The two cards above this one in its suit, an ace being low."""
    if card[1] not in SUITS:
        return ()
    place = PLACES.index(card[0])
    return tuple(rank + card[1] for rank in PLACES[place + 1 : place + 3])
