"""Why some cards are no meld: the first thing that a teacher would point out."""

from collections import Counter
from collections.abc import Iterable

from .cards import JOKER, RANKS, Card, Cards
from .melds import PLACES, SHORTEST_MELD, Meld, find_longer, find_meld, longest_sequence
from .refusals import IllegalMoveError, Reason
from .ruleset import Rules
from .variants import OPEN


def read_meld(cards: Iterable[Card], rules: Rules = OPEN) -> Meld:
    """The best reading of the cards, in any order, or the reason why there is none."""
    cards = tuple(cards)
    if meld := find_meld(cards, rules):
        return meld
    raise IllegalMoveError(_fault(cards, rules))


def extended(meld: Meld, cards: Cards) -> Meld:
    """The meld with these cards added, or the reason why it does not take them."""
    if longer := find_longer(meld, cards):
        return longer
    together, rules = meld.cards + cards, meld.rules
    if find_meld(together, rules):
        raise IllegalMoveError(Reason.WILD_STAYS)
    if not rules.never_melded.isdisjoint(cards):
        raise IllegalMoveError(Reason.THREE_IN_MELD)
    fault = _set_fault if meld.kind == "set" else _sequence_fault
    raise IllegalMoveError(fault(together, rules))


def _fault(cards: Cards, rules: Rules) -> Reason:
    naturals = _naturals(cards, rules)
    ranks = {card[0] for card in naturals}
    if not rules.never_melded.isdisjoint(cards):
        return Reason.THREE_IN_MELD
    if not rules.sets:
        is_set = rules.ace_sets and ranks == {"A"} and len(cards) >= SHORTEST_MELD
        return _set_fault(cards, rules) if is_set else _sequence_fault(cards, rules)
    if len(cards) < SHORTEST_MELD:
        return Reason.NOT_A_MELD
    if not naturals:
        return Reason.SET_OF_WILDS
    if len(ranks) == 1:
        return _set_fault(cards, rules)
    is_one_suit = len({card[1] for card in naturals}) == 1
    return _sequence_fault(cards, rules) if is_one_suit else Reason.NOT_A_MELD


def _naturals(cards: Cards, rules: Rules) -> list[Card]:
    return [card for card in cards if card not in rules.wilds]


def _set_fault(cards: Cards, rules: Rules) -> Reason:
    ranks = {card[0] for card in _naturals(cards, rules)}
    return Reason.MIXED_RANKS if len(ranks) > 1 else Reason.SET_WITH_TWO_WILDS


def _sequence_fault(cards: Cards, rules: Rules) -> Reason:
    naturals = _naturals(cards, rules)
    wilds = len(cards) - len(naturals)
    if len(cards) < SHORTEST_MELD:
        return Reason.TOO_SHORT
    if len(cards) > longest_sequence(rules):
        has_every_rank = rules.lowest_rank == "A" and rules.ace_at_both_ends
        return Reason.TOO_LONG if has_every_rank else Reason.SEQUENCE_IS_FULL
    if len(naturals) > 1 and len({card[0] for card in naturals}) == 1:
        return Reason.ONLY_ACE_SETS if rules.ace_sets else Reason.SET_OF_A_RANK
    if len({card[1] for card in naturals}) > 1:
        return Reason.MIXED_SUITS
    if any(count > (2 if card[0] == "A" else 1) for card, count in Counter(naturals).items()):
        return Reason.REPEATED_CARD
    if rules.lowest_rank != "A":
        return _fault_with_high_ace(naturals, wilds)
    if not rules.ace_at_both_ends and len(set(naturals)) < len(naturals):
        return Reason.ACE_AT_ONE_END
    return _fault_in_row(cards, naturals, rules)


def _fault_with_high_ace(naturals: list[Card], wilds: int) -> Reason:
    """Where no 2 is natural either."""
    ranks = {card[0] for card in naturals}
    if len(ranks) < len(naturals):
        return Reason.REPEATED_CARD
    if wilds > 1:
        return Reason.TWO_WILDS
    return Reason.ACE_IS_HIGH if "A" in ranks and ranks & {"4", "5"} else Reason.GAP


def _fault_in_row(cards: Cards, naturals: list[Card], rules: Rules) -> Reason:
    wilds = len(cards) - len(naturals)
    if wilds > 1 and _within_a_row(naturals, len(cards)):
        return Reason.TWO_WILDS
    if _turns_corner(cards, rules):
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


def _turns_corner(cards: Cards, rules: Rules) -> bool:
    """Whether the cards would be in a row if the 2 followed the high ace."""
    ranks = {card[0] for card in cards if card != JOKER}
    if "K" not in ranks or not ranks & {"2", "3"} or len(cards) > len(RANKS):
        return False
    suit = _naturals(cards, rules)[0][1]
    for low in range(len(RANKS) - len(cards) + 2, len(RANKS)):
        row = Counter(rank + suit for rank in (RANKS * 2)[low : low + len(cards)])
        spare = list((Counter(cards) - row).elements())
        if len(spare) <= 1 and rules.wilds.issuperset(spare):
            return True
    return False
