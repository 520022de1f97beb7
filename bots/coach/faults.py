"""What was wrong with a play, set beside a better one. Each gives the strongest fact that holds."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from games import rules
from games.rules import Add, Card, Cards, Discard, Move, Position, Take
from games.rules.cards import without
from games.rules.melds import find_longer

from .facts import (
    Outcome,
    Reason,
    clean_meld_with,
    mate_of,
    meld_taking,
    our_melds,
    outcome,
    reason,
    their_melds,
    wild_in,
)
from .keeping import why_discard


def canastra_passed(position: Position) -> Reason | None:
    """A plain card in sight that the seat could have taken to make a canastra, and did not hold."""
    for card in position.pile_in_sight:
        for at, meld in enumerate(our_melds(position)):
            if card in position.hand or rules.is_wild(card):
                continue
            add = Add(at, (card,))
            with suppress(rules.IllegalMoveError):
                end = outcome(
                    position, [Take(add)] if position.rules.closed_pile else [Take(), add]
                )
                if end.melds[at].canastra and not meld.canastra:
                    return reason("passes_canastra", card, meld=meld)
    return None


def fault_of_discard(position: Position, played: Card, better: Card) -> Reason:
    if rules.play(position, Discard(played)).over:
        return why_discard(position, better)
    return _fault_of_throwing(position, played, (better,)) or why_discard(position, better)


def fault_of_redraw(position: Position) -> Reason:
    drawn = position.hand[-1]
    return _fault_of_throwing(position, drawn, ()) or reason("card_is_better", drawn)


def points_given(position: Position, card: Card) -> int:
    """The bonus that the card earns them, or 1 if it only fits a meld of theirs."""
    longer = ((old, find_longer(old, (card,))) for old in their_melds(position))
    return max((max(1, new.bonus - old.bonus) for old, new in longer if new), default=0)


def _fault_of_throwing(position: Position, played: Card, instead: Cards) -> Reason | None:
    game, rest = position.rules, without(position.hand, (played,))
    if rules.is_wild(played) and not any(map(rules.is_wild, instead)):
        return reason("gives_wild", played)
    least_given = min((points_given(position, card) for card in instead), default=0)
    theirs = meld_taking(played, their_melds(position))
    if theirs and points_given(position, played) > least_given:
        return reason("feeds_them", played, meld=theirs)
    if ours := meld_taking(played, our_melds(position)):
        return reason("fits_ours", played, meld=ours)
    if played not in rest:
        if meld := clean_meld_with(played, rest, game):
            return reason("breaks_run", played, meld=meld)
        if mate := mate_of(played, without(rest, instead), game):
            return reason("parts_neighbours", played, mate)
    return None


def fault_of_laying(
    position: Position, played_moves: Sequence[Move], better_moves: Sequence[Move]
) -> Reason:
    """Both run to the end of the turn or to an empty hand, or both are takes of a closed pile."""
    before = our_melds(position)
    played, better = outcome(position, played_moves), outcome(position, better_moves)
    dirtied = [
        old
        for old, yours, other in zip(before, played.melds, better.melds, strict=False)
        if old.clean and other.clean and not yours.clean
    ]
    if canastra := next((meld for meld in dirtied if meld.bonus), None):
        return reason("dirties_canastra", meld=canastra)
    if played.hand and not better.hand:
        return reason("goes_out" if better.goes_out else "reaches_morto")
    if _canastras(played, "dirty") > _canastras(better, "dirty") and (
        _canastras(played, "clean") < _canastras(better, "clean")
    ):
        return reason("canastra_is_dirty")
    if dirtied:
        return reason("dirties_run", meld=dirtied[0])
    if played.goes_out and not better.goes_out:
        return reason("ends_early")
    if position.opening_due(position.team) and better.melds and not played.melds:
        return reason("misses_opening")
    spent, unlaid = _laid(played) - _laid(better), _laid(better) - _laid(played)
    if better.bonuses > played.bonuses:
        in_canastras = (card for meld in better.melds if meld.bonus for card in meld.cards)
        missed = [card for card in in_canastras if card in unlaid][:1]
        return reason("misses_bonus", *missed, number=better.bonuses - played.bonuses)
    for old, yours, other in zip(before, played.melds, better.melds, strict=False):
        if other.clean and not yours.clean:
            return reason("misses_cleaning", meld=old)
    for at, meld in enumerate(played.melds):
        had = wild_in(before[at]) if at < len(before) else None
        if (wild := wild_in(meld)) and wild != had and wild in spent:
            return reason("spends_wild", wild)
    for meld in played.melds[len(before) :]:
        if meld.suit and _melds_of(meld.suit, played) > max(1, _melds_of(meld.suit, better)):
            return reason("splits_suit", meld=meld)
        for card in meld.cards if meld.kind == "set" else ():
            other_ranks = [other for other in better.hand if other[0] != card[0]]
            mate = mate_of(card, other_ranks, position.rules)
            if mate and card in spent and not rules.is_wild(card):
                return reason("set_takes_card", card, mate)
    if unlaid.total() > spent.total():
        return reason("lays_too_few", next(iter(unlaid)))
    if kept := [card for card in spent if card in better.hand]:
        return reason("lays_too_soon", kept[0])
    return reason("lays_otherwise")


def _laid(side: Outcome) -> Counter[Card]:
    return Counter(card for meld in side.melds for card in meld.cards)


def _canastras(side: Outcome, kind: str) -> int:
    return sum(meld.canastra == kind for meld in side.melds)


def _melds_of(suit: str, side: Outcome) -> int:
    return sum(meld.suit == suit for meld in side.melds)
