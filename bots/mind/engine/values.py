"""What cards are worth."""

from typing import NamedTuple

from games.rules import Rules
from games.rules.cards import BLACK_THREES

from .bags import EACH_SUIT, NAMES, Bag, bag_of, count_in
from .books import BOOKS, book_of

RANK_POINTS = [[game.rank_points[name[0]] for name in NAMES[:13]] for game in BOOKS]
"""By book and rank."""
_WORTHS = sorted({points for ranks in RANK_POINTS for points in ranks})
_CARDS_WORTH = [
    [sum(EACH_SUIT << rank for rank in range(13) if ranks[rank] == points) for points in _WORTHS]
    for ranks in RANK_POINTS
]
_BLACK_THREES = bag_of(BLACK_THREES).once


class Values(NamedTuple):
    """A book's points, and what a house may change of them."""

    book: int
    joker: int
    black_three_extra: int
    """What a black 3 costs beyond its rank's value."""
    top_bonus: int
    """No sequence earns more."""


def values_of(rules: Rules) -> Values:
    extra = rules.points[min(BLACK_THREES)] - rules.rank_points["3"]
    return Values(book_of(rules), rules.joker_points, extra, max(rules.canastra_bonuses.values()))


def points_in(bag: Bag, values: Values) -> int:
    total = values.joker * bag.jokers + values.black_three_extra * count_in(bag, _BLACK_THREES)
    for index, cards in enumerate(_CARDS_WORTH[values.book]):
        total += _WORTHS[index] * count_in(bag, cards)
    return total
