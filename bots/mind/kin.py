"""Which cards belong together: with a meld, or with each other."""

from collections.abc import Iterable
from functools import cache, lru_cache

from games.rules import PLACES, RANKS, SUITS, Card, Cards, Meld, Rules, is_wild
from games.rules.melds import find_longer


def naturals(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not is_wild(card)]


def set_ranks_in(cards: Iterable[Card], rules: Rules) -> list[str]:
    """The rank of each card that could go in a set."""
    return [card[0] for card in naturals(cards) if card[0] in rules.set_ranks]


@lru_cache(maxsize=8192)
def extensions(meld: Meld) -> dict[Card, Meld]:
    """Each card that the meld accepts by itself, with the meld that it makes."""
    twins = {card for card in meld.cards if card[0] != "A"} if meld.suit else set()
    kin = {rank + meld.suit for rank in RANKS} - twins if meld.suit else cards_near(meld, 1)
    cards = sorted({*kin, *filter(is_wild, meld.rules.deck)})
    return {card: new for card in cards if (new := find_longer(meld, (card,)))}


@lru_cache(maxsize=8192)
def cards_near(meld: Meld, steps: int) -> Cards:
    """The cards that many places beyond a sequence's ends. Next to a set is its own rank."""
    if not meld.suit:
        return tuple(PLACES[meld.low] + suit for suit in SUITS) if steps == 1 else ()
    places = meld.low - steps, meld.low + len(meld.cards) - 1 + steps
    return _cards_at(places, meld.suit, meld.rules.lowest_rank)


def neighbours(card: Card, steps: int, rules: Rules) -> frozenset[Card]:
    """The cards of its suit that lie that many places from this one in a sequence."""
    return _neighbours(card, steps, rules.lowest_rank)


@cache
def _neighbours(card: Card, steps: int, lowest_rank: str) -> frozenset[Card]:
    if card[1] not in SUITS:
        return frozenset()
    here = [at for at in range(PLACES.index(lowest_rank), len(PLACES)) if PLACES[at] == card[0]]
    places = (place + way for place in here for way in (-steps, steps))
    return frozenset(_cards_at(places, card[1], lowest_rank))


def _cards_at(places: Iterable[int], suit: str, lowest_rank: str) -> Cards:
    lowest = PLACES.index(lowest_rank)
    return tuple(PLACES[place] + suit for place in places if lowest <= place < len(PLACES))


def fitting(melds: Iterable[Meld], *, dirtying: bool = False) -> set[Card]:
    """The plain cards that the melds accept; `dirtying`, also those that turn a 2 wild."""
    return {card for meld in melds for card in _fitting(meld, dirtying)}


@lru_cache(maxsize=8192)
def _fitting(meld: Meld, dirtying: bool) -> list[Card]:
    longer = extensions(meld)
    return [card for card in naturals(longer) if dirtying or longer[card].clean or not meld.clean]
