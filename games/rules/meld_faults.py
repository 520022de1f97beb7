"""Why some cards are no meld: the first thing that a teacher would point out."""

from collections import Counter
from collections.abc import Iterable

from .cards import JOKER, RANKS, Card, Cards, is_wild
from .melds import PLACES, SHORTEST_MELD, Meld, find_meld
from .refusals import IllegalMoveError, Reason
from .variants import OPEN, Rules


def read_meld(cards: Iterable[Card], rules: Rules = OPEN) -> Meld:
    """The best reading of the cards, in any order, or the reason why there is none."""
    cards = tuple(cards)
    if meld := find_meld(cards, rules):
        return meld
    raise IllegalMoveError(_fault_with_sets(cards) if rules.sets else _sequence_fault(cards))


def extended(meld: Meld, cards: Cards, rules: Rules) -> Meld:
    """The meld with these cards added, or the reason why it does not take them."""
    together = meld.cards + cards
    if longer := find_meld(together, rules):
        return longer
    fault = _set_fault if meld.kind == "set" else _sequence_fault
    raise IllegalMoveError(fault(together))


def _fault_with_sets(cards: Cards) -> Reason:
    naturals = [card for card in cards if not is_wild(card)]
    if len(cards) < SHORTEST_MELD:
        return Reason.NOT_A_MELD
    if not naturals:
        return Reason.SET_OF_WILDS
    if len({card[0] for card in naturals}) == 1:
        return _set_fault(cards)
    return Reason.NOT_A_MELD if len({card[1] for card in naturals}) > 1 else _sequence_fault(cards)


def _set_fault(cards: Cards) -> Reason:
    ranks = {card[0] for card in cards if not is_wild(card)}
    return Reason.MIXED_RANKS if len(ranks) > 1 else Reason.SET_WITH_TWO_WILDS


def _sequence_fault(cards: Cards) -> Reason:
    naturals = [card for card in cards if not is_wild(card)]
    wilds = len(cards) - len(naturals)
    if len(cards) < SHORTEST_MELD:
        return Reason.TOO_SHORT
    if len(cards) > len(PLACES):
        return Reason.TOO_LONG
    if len(naturals) > 1 and len({card[0] for card in naturals}) == 1:
        return Reason.SET_OF_A_RANK
    if len({card[1] for card in naturals}) > 1:
        return Reason.MIXED_SUITS
    if any(count > (2 if card[0] == "A" else 1) for card, count in Counter(naturals).items()):
        return Reason.REPEATED_CARD
    if wilds > 1 and _within_a_row(naturals, len(cards)):
        return Reason.TWO_WILDS
    if _turns_corner(cards):
        return Reason.TURNS_CORNER
    if wilds - _has_natural_two(cards) > 1:
        return Reason.TWO_WILDS
    # Only a sequence is in question here, and open buraco has no other meld.
    if wilds and find_meld((*cards, JOKER), OPEN):
        return Reason.TWO_IN_TWO_PLACES
    if len(set(naturals)) < len(naturals):
        return Reason.REPEATED_CARD
    return Reason.GAP


def _within_a_row(naturals: list[Card], length: int) -> bool:
    """Whether enough wilds would make these a sequence of that length."""
    ranks = Counter(card[0] for card in naturals)
    return any(ranks <= Counter(PLACES[low : low + length]) for low in range(len(PLACES)))


def _has_natural_two(cards: Cards) -> bool:
    """Whether a 2 lies by the 3 or 4 of its suit, where a player does not take it for a wild."""
    return any(card[0] in "34" and f"2{card[1]}" in cards for card in cards)


def _turns_corner(cards: Cards) -> bool:
    """Whether the cards would be in a row if the 2 followed the high ace."""
    ranks = {card[0] for card in cards if card != JOKER}
    if "K" not in ranks or not ranks & {"2", "3"} or len(cards) > len(RANKS):
        return False
    suit = next(card[1] for card in cards if not is_wild(card))
    for low in range(len(RANKS) - len(cards) + 2, len(RANKS)):
        row = Counter(rank + suit for rank in (RANKS * 2)[low : low + len(cards)])
        spare = list((Counter(cards) - row).elements())
        if len(spare) <= 1 and all(map(is_wild, spare)):
            return True
    return False
