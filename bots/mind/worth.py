"""What melds and cards are worth, by rules of thumb."""

from collections.abc import Callable

from games.rules import CANASTRA_LENGTH, Card, Meld, Position, is_wild

from .plays import Play, cards_near, fitting, naturals, neighbours


def can_be_cleaned(meld: Meld) -> bool:
    """Whether its wild is the suit's own 2, near enough to slide home one day."""
    return meld.wild is not None and meld.cards[meld.wild] == "2" + meld.suit and meld.low <= 4


def promise(meld: Meld | None) -> float:
    """A meld's bonus, and something for how near it is to a better one."""
    if meld is None:
        return 0
    length = len(meld.cards)
    if meld.canastra:
        return meld.bonus + 40 * can_be_cleaned(meld) + 8 * meld.clean * (length - CANASTRA_LENGTH)
    return length**2 * (3 if meld.clean else 2 if can_be_cleaned(meld) else 1.5)


def progress(step: Play) -> float:
    return promise(step.new) - promise(step.old)


def is_best_hope(position: Position, meld: Meld | None) -> bool:
    """Whether this is the team's longest clean meld, and well on its way to a canastra."""
    if meld is None or not meld.clean or len(meld.cards) < 4:
        return False
    melds = position.melds[position.team]
    return not any(other.clean and len(other.cards) > len(meld.cards) for other in melds)


def usefulness(position: Position) -> Callable[[Card], float]:
    """How much each card could do for the seat to move, by the company that it has."""
    hand, held = position.hand, set(position.hand)
    ranks = [card[0] for card in naturals(hand)] if position.rules.sets else []
    on_table: dict[Card, float] = {}
    for steps, worth in ((3, 2), (2, 5)):
        for meld in position.melds[position.team]:
            on_table |= dict.fromkeys(cards_near(meld, steps), worth)
    on_table |= dict.fromkeys(fitting(position.melds[position.team], position.rules), 9)

    def use(card: Card) -> float:
        if is_wild(card):
            return 12
        in_hand = 3 * len(neighbours(card, 1) & held) + 2 * len(neighbours(card, 2) & held)
        in_a_run = (on_table.get(card, 0) + in_hand) / (3 if hand.count(card) > 1 else 1)
        return in_a_run + 2 * max(0, ranks.count(card[0]) - 1)

    return use
