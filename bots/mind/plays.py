"""The small steps that a turn is made of: three cards laid, or a card or two added.

This module only suggests cards. Whether they make a meld, and may go down, is the rules' answer.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from games.rules import (
    PLACES,
    RANKS,
    SUITS,
    Add,
    Card,
    Cards,
    IllegalMoveError,
    Lay,
    Meld,
    Position,
    Rules,
    Take,
    find_meld,
    is_wild,
    play,
)


class Play(NamedTuple):
    at: int
    """The meld's index; one past the last for a new meld."""
    cards: Cards
    old: Meld | None
    new: Meld

    @property
    def move(self) -> Lay | Add:
        return Add(self.at, self.cards) if self.old else Lay(self.new.cards)

    @property
    def dirties(self) -> bool:
        """Whether a wild comes to stand in for a card where none did."""
        return not self.new.clean and (self.old is None or self.old.clean)

    @property
    def spends_wild(self) -> bool:
        """Also where a second wild takes over from a 2 that slides home."""
        return _wild_in(self.new) not in (None, _wild_in(self.old))

    @property
    def bonus(self) -> int:
        """The change in canastra bonuses."""
        return self.new.bonus - (self.old.bonus if self.old else 0)


def _wild_in(meld: Meld | None) -> Card | None:
    return None if meld is None or meld.wild is None else meld.cards[meld.wild]


def made(position: Position, step: Play) -> Position | None:
    """The position after the play, if the rules allow it. Before the draw, it takes the pile."""
    try:
        return play(position, Take(step.move) if position.phase == "draw" else step.move)
    except IllegalMoveError:
        return None


def plays_in(position: Position) -> Iterator[Play]:
    """The plays of the seat to move; before the draw, those that use the pile's top card."""
    if position.phase == "play":
        return _plays(position.hand, position)
    top = position.pile[-1]
    return (step for step in _plays((*position.hand, top), position) if top in step.cards)


def _plays(hand: Cards, position: Position) -> Iterator[Play]:
    rules, melds, held = position.rules, position.melds[position.team], set(hand)
    wilds = sorted(filter(is_wild, held))
    for at, meld in enumerate(melds):
        for card, longer in extensions(meld, rules).items():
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
    if rules.sets:
        ranks: dict[str, list[Card]] = {}
        for card in naturals(sorted(hand)):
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


def naturals(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not is_wild(card)]


@lru_cache(maxsize=8192)
def extensions(meld: Meld, rules: Rules) -> dict[Card, Meld]:
    """Each card that the meld accepts by itself, with the meld that it makes."""
    twins = {card for card in meld.cards if card[0] != "A"} if meld.suit else set()
    kin = {rank + meld.suit for rank in RANKS} - twins if meld.suit else cards_near(meld, 1)
    cards = sorted({*kin, *filter(is_wild, rules.deck)})
    return {card: new for card in cards if (new := find_meld((*meld.cards, card), rules))}


@lru_cache(maxsize=8192)
def cards_near(meld: Meld, steps: int) -> Cards:
    """The cards that many places beyond a sequence's ends. Next to a set is its own rank."""
    if not meld.suit:
        return tuple(PLACES[meld.low] + suit for suit in SUITS) if steps == 1 else ()
    places = meld.low - steps, meld.low + len(meld.cards) - 1 + steps
    return tuple(PLACES[place] + meld.suit for place in places if 0 <= place < len(PLACES))


@cache
def neighbours(card: Card, steps: int) -> frozenset[Card]:
    """The cards of its suit that lie that many places from this one."""
    if card[1] not in SUITS:
        return frozenset()
    here = [place for place, rank in enumerate(PLACES) if rank == card[0]]
    places = (place + way for place in here for way in (-steps, steps))
    return frozenset(PLACES[place] + card[1] for place in places if 0 <= place < len(PLACES))


def fitting(melds: Iterable[Meld], rules: Rules, *, dirtying: bool = False) -> set[Card]:
    """The plain cards that the melds accept; `dirtying`, also those that turn a 2 wild."""
    return {card for meld in melds for card in _fitting(meld, rules, dirtying)}


@lru_cache(maxsize=8192)
def _fitting(meld: Meld, rules: Rules, dirtying: bool) -> list[Card]:
    longer = extensions(meld, rules)
    return [card for card in naturals(longer) if dirtying or longer[card].clean or not meld.clean]
