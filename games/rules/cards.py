"""Cards. A card is its two-letter name, such as `5H` or `JK`; twins are interchangeable."""

from collections.abc import Iterable
from typing import TypeAlias

from .refusals import IllegalMoveError, MalformedMoveError, Reason

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER: Card = "JK"

PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK: Cards = PACK * 2 + (JOKER,) * 4

WILDS = frozenset((JOKER, *("2" + suit for suit in SUITS)))
BLACK_THREES = frozenset(("3S", "3C"))
RED_THREES = frozenset(("3H", "3D"))

_SPELLINGS = {card: card for card in DECK} | {f"10{suit}": f"T{suit}" for suit in SUITS}


def parse_card(text: str) -> Card:
    """Read a card in any letter case, with `10` or `T` for the ten."""
    card = _SPELLINGS.get(text.strip().upper()) if text.isascii() else None
    if card is None:
        raise MalformedMoveError(Reason.BAD_CARD)
    return card


def is_wild(card: Card) -> bool:
    """Whether the card can stand in for another. A 2 may also be natural: see `melds`."""
    return card in WILDS


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    """`cards` less one copy of each card in `gone`, all of which must be there."""
    rest = list(cards)
    for card in gone:
        if card not in rest:
            raise IllegalMoveError(Reason.NOT_IN_HAND)
        rest.remove(card)
    return tuple(rest)
