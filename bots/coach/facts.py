"""What the rules say of the cards that a seat sees: the stuff that reasons are made of.

Positions here come from `rules.position_from`, so a buried card is `UNSEEN` and cannot be named.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple, TypedDict

from games import rules
from games.rules import Card, Cards, Meld, Move, Position, Rules
from games.rules.melds import find_longer

VAGUE = frozenset(
    {
        "pile_is_more",
        "stock_is_better",
        "card_is_better",
        "safe_card",
        "missed_least",
        "plays_for_more",
        "can_wait",
        "opens_later",
        "ends_early",
        "lays_too_soon",
        "lays_otherwise",
    }
)
"""The reasons that say little more than that the coach prefers a move."""


class Reason(TypedDict):
    """A fact, in no language. `bots.coach_site.reasons` has a sentence for each code."""

    code: str
    cards: list[Card]
    meld: list[Card]
    number: int


def reason(code: str, *cards: Card, meld: Meld | None = None, number: int = 0) -> Reason:
    return Reason(
        code=code, cards=list(cards), meld=list(meld.cards if meld else ()), number=number
    )


def is_concrete(why: Reason) -> bool:
    return why["code"] not in VAGUE


class Outcome(NamedTuple):
    """Where some moves of one turn leave the seat and its team."""

    hand: Cards
    """Empty if they reach the morto."""
    melds: tuple[Meld, ...]
    goes_out: bool
    gets_morto: bool

    @property
    def bonuses(self) -> int:
        return sum(meld.bonus for meld in self.melds)


def outcome(position: Position, moves: Iterable[Move]) -> Outcome:
    end, team = reduce(rules.play, moves, position), position.team
    gets_morto = end.took_morto[team] and not position.took_morto[team]
    hand = () if gets_morto else end.hands[position.turn]
    return Outcome(hand, end.melds[team], end.went_out is not None, gets_morto)


def change_by(position: Position, move: Move) -> tuple[Meld | None, Meld]:
    """The meld that a move puts cards on, before and after. Of an opening, its last."""
    laying = move.laying if isinstance(move, rules.Take) else move
    melds = outcome(position, [move]).melds
    if isinstance(laying, rules.Add):
        return our_melds(position)[laying.meld], melds[laying.meld]
    return None, melds[-1]


def bonus_gained(old: Meld | None, new: Meld) -> int:
    return new.bonus - (old.bonus if old else 0)


def wild_in(meld: Meld | None) -> Card | None:
    """The card that stands in for another."""
    return None if meld is None or meld.wild is None else meld.cards[meld.wild]


def our_melds(position: Position) -> tuple[Meld, ...]:
    return position.melds[position.team]


def their_melds(position: Position) -> tuple[Meld, ...]:
    return position.melds[1 - position.team]


def meld_taking(card: Card, melds: Iterable[Meld]) -> Meld | None:
    """The longest of the melds that the card can be added to."""
    takers = [meld for meld in melds if find_longer(meld, (card,))]
    return max(takers, key=lambda meld: len(meld.cards), default=None)


def is_spare_twin(card: Card, others: Sequence[Card], game: Rules) -> bool:
    """Whether the others hold its twin, and no set could take both."""
    return card in others and card[0] not in game.set_ranks


def clean_meld_with(card: Card, others: Sequence[Card], game: Rules) -> Meld | None:
    """A clean meld of three that the card makes with two of the others."""
    kin = sorted(other for other in others if other[0] == card[0] or other[1] == card[1])
    melds = (rules.find_meld((card, *pair), game) for pair in combinations(kin, 2))
    return next((meld for meld in melds if meld and meld.clean), None)


def completions(cards: Cards, game: Rules) -> list[Card]:
    """Each card that would make a clean meld of these."""
    melds = {card: rules.find_meld((*cards, card), game) for card in dict.fromkeys(game.deck)}
    return [card for card, meld in melds.items() if meld and meld.clean]


def mate_of(card: Card, others: Iterable[Card], game: Rules) -> Card | None:
    """The best of the others with which the card is one card short of a clean meld."""
    kin = sorted({other for other in others if other[0] == card[0] or other[1] == card[1]})
    ways = {other: len(completions((card, other), game)) for other in kin}
    return max(filter(ways.get, kin), key=ways.__getitem__, default=None)
