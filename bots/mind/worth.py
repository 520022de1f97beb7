"""What melds and cards are worth, by rules of thumb."""

from collections.abc import Callable

from games.rules import CANASTRA_LENGTH, Card, Meld, Position, is_wild

from .kin import cards_near, fitting, neighbours, set_ranks_in
from .plays import Play


def can_be_cleaned(meld: Meld) -> bool:
    """Whether its wild is the suit's own 2, near enough to slide home one day."""
    is_own_two = meld.wild is not None and meld.cards[meld.wild] == "2" + meld.suit
    return is_own_two and meld.low <= 4 and meld.rules.lowest_rank in "A2"


def can_be_semi_clean(meld: Meld) -> bool:
    """Whether its wild lies at an end, in a game that pays for seven naturals beside one."""
    return "semi_clean" in meld.rules.bonuses and not meld.clean and meld.gap is None


def promise(meld: Meld | None) -> float:
    """A meld's bonus, and something for how near it is to a better one."""
    if meld is None:
        return 0
    length, may_improve = len(meld.cards), can_be_cleaned(meld) or can_be_semi_clean(meld)
    if meld.canastra:
        return meld.bonus + 40 * may_improve + 8 * meld.clean * (length - CANASTRA_LENGTH)
    return length**2 * (3 if meld.clean else 2 if may_improve else 1.5)


def progress(step: Play) -> float:
    return sum(map(promise, step.melds)) - promise(step.old)


def merit_of_an_opening(step: Play) -> float:
    """Always above zero. The best spends the fewest wilds, and has the longest melds."""
    return (1000 + progress(step)) / (1 + sum(not meld.clean for meld in step.melds))


def is_best_hope(position: Position, meld: Meld | None) -> bool:
    """Whether this is the team's longest clean meld, and well on its way to a canastra."""
    if meld is None or not meld.clean or len(meld.cards) < 4:
        return False
    return not has_understudy(position, meld, len(meld.cards))


def has_understudy(position: Position, meld: Meld, length: int) -> bool:
    """Whether another clean meld is longer than that or, where any canastra goes out, as long."""
    others = [other for other in position.melds[position.team] if other.clean and other != meld]
    return any(len(other.cards) >= length + position.rules.clean_to_go_out for other in others)


def usefulness(position: Position, *, pairs: bool = True) -> Callable[[Card], float]:
    """How much each card could do for the seat to move, by the company that it has.

    Without `pairs`, only company in its own suit counts, until the team needs an opening.
    """
    rules, hand, held = position.rules, position.hand, set(position.hand)
    must_open = position.opening_due(position.team)
    ranks = set_ranks_in(hand, rules) if pairs or must_open else []
    on_table: dict[Card, float] = {}
    for steps, worth in ((3, 2), (2, 5)):
        for meld in position.melds[position.team]:
            on_table |= dict.fromkeys(cards_near(meld, steps), worth)
    on_table |= dict.fromkeys(fitting(position.melds[position.team]), 9)

    def use(card: Card) -> float:
        if is_wild(card):
            return 12
        beside, near = (len(neighbours(card, steps, rules) & held) for steps in (1, 2))
        in_hand = 3 * beside + 2 * near
        in_a_run = (on_table.get(card, 0) + in_hand) / (3 if hand.count(card) > 1 else 1)
        company = in_a_run + 2 * max(0, ranks.count(card[0]) - 1)
        # An opening is counted in points, so until then high cards in company are the ones to keep.
        return company * (0.5 + rules.points.get(card, 0) / 20) if must_open else company

    return use
