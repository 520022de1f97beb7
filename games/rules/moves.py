"""Moves and their notation: `str(move)` writes it and `parse_move` reads it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from .cards import DECK, Card, Cards, parse_card
from .refusals import MalformedMoveError, Reason


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Redraw:
    def __str__(self) -> str:
        return "redraw"


@dataclass(frozen=True, slots=True)
class Lay:
    cards: Cards

    def __str__(self) -> str:
        return " ".join(("lay", *self.cards))


@dataclass(frozen=True, slots=True)
class Add:
    meld: int
    cards: Cards

    def __str__(self) -> str:
        return " ".join(("add", str(self.meld), *self.cards))


@dataclass(frozen=True, slots=True)
class Opening:
    """Several new melds in one move, as only a vulnerable team's first lay may be."""

    melds: tuple[Cards, ...]

    @property
    def cards(self) -> Cards:
        return tuple(card for meld in self.melds for card in meld)

    def __str__(self) -> str:
        return "lay " + " / ".join(map(" ".join, self.melds))


Laying: TypeAlias = Lay | Add | Opening


def lay_all(melds: Sequence[Cards]) -> Lay | Opening:
    return Lay(melds[0]) if len(melds) == 1 else Opening(tuple(melds))


@dataclass(frozen=True, slots=True)
class Take:
    laying: Laying | None = None
    """How the top card of a closed pile goes down. Its cards include that one."""

    def __str__(self) -> str:
        return f"take {self.laying}" if self.laying else "take"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Undo:
    def __str__(self) -> str:
        return "undo"


Move: TypeAlias = Draw | Redraw | Take | Lay | Add | Opening | Discard | Undo


def parse_move(text: str) -> Move:
    words = text.lower().replace("/", " / ").split() if text.isascii() else []
    if len(words) > len(DECK):
        raise MalformedMoveError(Reason.BAD_MOVE)
    match words:
        case ["draw"]:
            return Draw()
        case ["redraw"]:
            return Redraw()
        case ["take"]:
            return Take()
        case ["take", *laying]:
            return Take(_parse_laying(laying))
        case ["discard", card]:
            return Discard(parse_card(card))
        case ["undo"]:
            return Undo()
    return _parse_laying(words)


def _parse_laying(words: list[str]) -> Laying:
    match words:
        case ["lay", *cards] if all(melds := [each.split() for each in " ".join(cards).split("/")]):
            return lay_all([tuple(map(parse_card, meld)) for meld in melds])
        case ["add", meld, *cards] if cards and meld.isdigit() and len(meld) <= 3:
            return Add(int(meld), tuple(map(parse_card, cards)))
    raise MalformedMoveError(Reason.BAD_MOVE)
