"""What the rules say of the cards in a view: the stuff that reasons are made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self, TypedDict

from bots.mind import BotView
from games import rules
from games.rules import Card, Cards, LogEntry, Meld, View
from games.rules.cards import without


class Reason(TypedDict):
    """A fact, in no language. `bots.coach_site.sentences` has a sentence for each code."""

    code: str
    cards: list[Card]
    meld: list[Card]
    number: int


def reason(code: str, *cards: Card, meld: Meld | None = None, number: int = 0) -> Reason:
    return Reason(
        code=code, cards=list(cards), meld=list(meld.cards if meld else ()), number=number
    )


@dataclass(frozen=True, slots=True)
class Side:
    """A seat's hand and its team's melds."""

    hand: Cards
    melds: tuple[Meld, ...]

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(tuple(view["hand"]), _melds(view, rules.team_of(view["seat"])))

    def after(self, *moves: str) -> "Side":
        hand, melds = self.hand, list(self.melds)
        for move in map(rules.parse_move, moves):
            match move:
                case rules.Lay(cards):
                    melds.append(rules.read_meld(cards))
                case rules.Add(index, cards):
                    melds[index] = rules.read_meld(melds[index].cards + cards)
                case rules.Discard(card):
                    cards = (card,)
                case _:
                    cards = ()
            hand = without(hand, cards)
        return Side(hand, tuple(melds))

    @property
    def bonuses(self) -> int:
        return sum(meld.bonus for meld in self.melds)


def their_melds(view: View) -> tuple[Meld, ...]:
    return _melds(view, 1 - rules.team_of(view["seat"]))


def has_morto(view: View) -> bool:
    return view["took_morto"][rules.team_of(view["seat"])]


def with_pile_taken(view: BotView) -> BotView:
    """The view that taking the pile leads to. All of the pile is face up, so it is known."""
    seat, pile, taken = view["seat"], view["pile"], view.copy()
    taken["hand"], taken["pile"] = view["hand"] + pile, []
    taken["hand_sizes"] = [
        size + len(pile) * (each == seat) for each, size in enumerate(view["hand_sizes"])
    ]
    taken["phase"], taken["may_take"] = "play", False
    taken["log"] = [*view["log"], LogEntry(seat=seat, move="take", cards=pile)]
    return taken


def meld_taking(card: Card, melds: Iterable[Meld]) -> Meld | None:
    """The longest of the melds that the card can be added to."""
    takers = [meld for meld in melds if rules.find_meld((*meld.cards, card))]
    return max(takers, key=lambda meld: len(meld.cards), default=None)


def clean_run_with(card: Card, others: Sequence[Card]) -> Meld | None:
    """A clean sequence of three that the card makes with two of the others."""
    suited = sorted({other for other in others if other[1] == card[1]})
    runs = (rules.find_meld((card, *pair)) for pair in combinations(suited, 2))
    return next((run for run in runs if run and run.clean), None)


def neighbour_of(card: Card, others: Iterable[Card]) -> Card | None:
    """The nearest of the others that is of the card's suit, and one or two ranks from it."""
    if card == rules.JOKER:
        return None
    distances = [
        (abs(here - there), other)
        for other in others
        if other != card and other[1] == card[1]
        for here in _places(card)
        for there in _places(other)
    ]
    return min(distances)[1] if distances and min(distances)[0] <= 2 else None


def _places(card: Card) -> list[int]:
    return [place for place, rank in enumerate(rules.PLACES) if rank == card[0]]


def _melds(view: View, team: int) -> tuple[Meld, ...]:
    return tuple(rules.read_meld(meld["cards"]) for meld in view["melds"][team])
