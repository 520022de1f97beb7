"""What was wrong with a play, set beside a better one. Each gives the strongest fact that holds."""

from collections import Counter

from games import rules
from games.rules import Card, View
from games.rules.cards import without

from .facts import (
    Reason,
    Side,
    clean_run_with,
    has_morto,
    meld_taking,
    neighbour_of,
    reason,
    their_melds,
)
from .hint import why_discard


def fault_of_discard(view: View, played: Card, better: Card) -> Reason:
    side = Side.of(view)
    rest = without(side.hand, (played,))
    if not view["stock"] and not view["mortos"]:
        return why_discard(view, side, better)
    if theirs := meld_taking(played, their_melds(view)):
        return reason("feeds_them", played, meld=theirs)
    if rules.is_wild(played):
        return reason("gives_wild", played)
    if ours := meld_taking(played, side.melds):
        return reason("fits_ours", played, meld=ours)
    if played not in rest:
        if run := clean_run_with(played, rest):
            return reason("breaks_run", played, meld=run)
        if near := neighbour_of(played, without(rest, (better,))):
            return reason("parts_neighbours", played, near)
    return why_discard(view, side, better)


def fault_of_laying(view: View, played_moves: list[str], better_moves: list[str]) -> Reason:
    """Both lists run to the end of the turn, or to an empty hand."""
    before = Side.of(view)
    played, better = before.after(*played_moves), before.after(*better_moves)
    if played.hand and not better.hand:
        return reason("goes_out" if has_morto(view) else "reaches_morto")
    for old, yours, other in zip(before.melds, played.melds, better.melds, strict=False):
        if old.clean and other.clean and not yours.clean:
            return reason("dirties_canastra" if old.bonus else "dirties_run", meld=old)
    if better.hand and not played.hand and has_morto(view):
        return reason("ends_early")
    spent, unlaid = _laid(played) - _laid(better), _laid(better) - _laid(played)
    if better.bonuses > played.bonuses:
        in_canastras = (card for meld in better.melds if meld.bonus for card in meld.cards)
        missed = [card for card in in_canastras if card in unlaid][:1]
        return reason("misses_bonus", *missed, number=better.bonuses - played.bonuses)
    for at, meld in enumerate(played.melds):
        had_wild = at < len(before.melds) and not before.melds[at].clean
        if not had_wild and meld.wild is not None and (wild := meld.cards[meld.wild]) in spent:
            return reason("spends_wild", wild)
    for meld in played.melds[len(before.melds) :]:
        if _melds_of(meld.suit, played) > max(1, _melds_of(meld.suit, better)):
            return reason("splits_suit", meld=meld)
    if unlaid.total() > spent.total():
        return reason("lays_too_few", next(iter(unlaid)))
    if kept := [card for card in spent if card in better.hand]:
        return reason("lays_too_soon", kept[0])
    return reason("lays_otherwise")


def _laid(side: Side) -> Counter[Card]:
    return Counter(card for meld in side.melds for card in meld.cards)


def _melds_of(suit: str, side: Side) -> int:
    return sum(meld.suit == suit for meld in side.melds)
