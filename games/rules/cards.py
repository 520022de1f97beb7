"""Cards. A card is its two-letter name, such as `5H` or `JK`; twins are interchangeable."""

from collections.abc import Iterable
from typing import TypeAlias

from .refusals import IllegalMoveError, MalformedMoveError, Reason

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER: Card = "JK"

_PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK: Cards = _PACK * 2 + (JOKER,) * 4

_RANK_POINTS = {"A": 15} | dict.fromkeys("289TJQK", 10) | dict.fromkeys("34567", 5)
POINTS: dict[Card, int] = {card: _RANK_POINTS[card[0]] for card in _PACK} | {JOKER: 50}

_SPELLINGS = {card: card for card in POINTS} | {f"10{suit}": f"T{suit}" for suit in SUITS}


def parse_card(text: str) -> Card:
    """Read a card in any letter case, with `10` or `T` for the ten."""
    card = _SPELLINGS.get(text.strip().upper()) if text.isascii() else None
    if card is None:
        raise MalformedMoveError(Reason.BAD_CARD)
    return card


def is_wild(card: Card) -> bool:
    """Whether the card can stand in for another. A 2 may also be natural: see `melds`."""
    return card == JOKER or card[0] == "2"


def points_of(cards: Iterable[Card], joker_points: int = POINTS[JOKER]) -> int:
    return sum(joker_points if card == JOKER else POINTS[card] for card in cards)


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    """`cards` less one copy of each card in `gone`, all of which must be there."""
    rest = list(cards)
    for card in gone:
        if card not in rest:
            raise IllegalMoveError(Reason.NOT_IN_HAND)
        rest.remove(card)
    return tuple(rest)
