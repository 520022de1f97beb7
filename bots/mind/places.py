"""Every place that one card can go: each meld, old or new, with any others of the hand."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from games.rules import PLACES, Card, Cards, Meld, Rules, find_meld, is_wild
from games.rules.cards import without
from games.rules.melds import find_longer
from games.rules.position import Melds

from .plays import Play


def plays_with(card: Card, hand: Cards, melds: Melds, rules: Rules) -> list[Play]:
    """The plays of these cards that use that one. A wild's are those that use wilds alone."""
    wilds = tuple(filter(is_wild, hand))
    if is_wild(card):
        choices = [(card,), *((card, other) for other in sorted(set(without(wilds, [card]))))]
        return [
            Play(at, cards, old, new)
            for at, old in enumerate(melds)
            for cards in choices
            if (new := find_longer(old, cards))
        ]
    of_suit = tuple(other for other in hand if other[1] == card[1] or is_wild(other))
    of_rank = tuple(other for other in hand if other[0] == card[0] or is_wild(other))
    plays = []
    for at, old in enumerate((*melds, None)):
        if old is None or old.suit == card[1]:
            plays += [Play(at, *each) for each in _sequences(card, of_suit, old, rules)]
        if card[0] in rules.set_ranks and (old is None or _is_set_of(old, card[0])):
            plays += [Play(at, *each) for each in _sets(card, of_rank, old, rules)]
    return plays


def _is_set_of(meld: Meld, rank: str) -> bool:
    return not meld.suit and PLACES[meld.low] == rank


_Found = list[tuple[Cards, Meld | None, Meld]]


def _confirmed(choices: set[Cards], old: Meld | None, rules: Rules) -> _Found:
    melds = {each: find_longer(old, each) if old else find_meld(each, rules) for each in choices}
    return [(cards, old, new) for cards, new in sorted(melds.items()) if new]


@lru_cache(maxsize=4096)
def _sets(card: Card, held: Cards, old: Meld | None, rules: Rules) -> _Found:
    mates = [other for other in without(held, [card]) if not is_wild(other)]
    wilds: list[Cards] = [(), *((wild,) for wild in filter(is_wild, held))]
    choices = {
        (card, *others, *wild)
        for size in range(len(mates) + 1)
        for others in combinations(mates, size)
        for wild in wilds
    }
    return _confirmed(choices, old, rules)


@lru_cache(maxsize=4096)
def _sequences(card: Card, held: Cards, old: Meld | None, rules: Rules) -> _Found:
    laid, wilds, choices = old.cards if old else (), set(filter(is_wild, held)), set()
    for row in _rows(card, {*held, *laid}):
        wanted, spare = list(row), []
        for each in laid:
            wanted.remove(each) if each in wanted else spare.append(each)
        # One card of the row may be left out, if the meld's own wild or another stands for it.
        gapped = ([*wanted[:at], *wanted[at + 1 :]] for at in range(len(wanted)))
        if not spare:
            ways = [wanted, *([*cards, wild] for cards in gapped for wild in wilds)]
        else:
            ways = list(gapped) if len(spare) == 1 and is_wild(spare[0]) else []
        for cards in ways:
            if card in cards and all(cards.count(each) <= held.count(each) for each in cards):
                choices.add(tuple(cards))
    return _confirmed(choices, old, rules)


def _rows(card: Card, pool: set[Card]) -> Iterator[list[Card]]:
    """The runs of three or more through the card, with one at most that is not in the pool."""
    suit = [rank + card[1] for rank in PLACES]
    for place in (at for at, each in enumerate(suit) if each == card):
        gaps_below = 0
        for low in range(place, -1, -1):
            gaps = gaps_below = gaps_below + (suit[low] not in pool)
            for high in range(place, len(suit)):
                gaps += suit[high] not in pool
                if gaps > 1:
                    break
                if high - low >= 2:
                    yield suit[low : high + 1]
