"""Hard's next move, and what speaks for it. Each function gives the strongest fact that holds."""

from typing import TypedDict

from bots.mind import BotView, choose_move, hard, plan_turn
from games import rules
from games.rules import Card, Meld, View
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
    with_pile_taken,
)


class Hint(TypedDict):
    move: str
    reason: Reason


def hint_for(view: BotView) -> Hint:
    """For the seat whose turn it is."""
    if view["phase"] == "draw":
        move = choose_move("hard", view)
        return Hint(move=move, reason=why_take(view) if move == "take" else why_draw(view))
    plan = plan_turn("hard", view)
    return Hint(move=plan[0], reason=_why_play(view, plan))


def why_take(view: BotView) -> Reason:
    taken = with_pile_taken(view)
    side, planned = Side.of(view), Side.of(taken).after(*plan_turn("hard", taken))
    if not planned.hand:
        return reason("pile_goes_out" if has_morto(view) else "pile_reaches_morto")
    pile = view["pile"][::-1]
    wanted = [card for card in pile if card not in side.hand]
    for index, meld in enumerate(planned.melds):
        old = side.melds[index] if index < len(side.melds) else None
        if meld.bonus > (old.bonus if old else 0):
            for card in wanted:
                if card in without(meld.cards, old.cards if old else ()):
                    return reason("pile_makes_canastra", card, number=meld.bonus)
    for card in wanted:
        if not rules.is_wild(card) and (ours := meld_taking(card, side.melds)):
            return reason("pile_fits", card, meld=ours)
    if wild := max(filter(rules.is_wild, pile), key=rules.POINTS.__getitem__, default=None):
        return reason("pile_has_wild", wild)
    for card in wanted:
        if run := clean_run_with(card, taken["hand"]):
            return reason("pile_makes_run", card, meld=run)
    for card in pile:
        if theirs := meld_taking(card, their_melds(view)):
            return reason("pile_feeds_them", card, meld=theirs)
    for card in wanted:
        if near := neighbour_of(card, side.hand):
            return reason("pile_is_near", card, near)
    if len(pile) > 1:
        return reason("pile_is_more", number=len(pile))
    return reason("pile_spares_stock")


def why_draw(view: View) -> Reason:
    side, pile = Side.of(view), view["pile"]
    if not view["may_take"]:
        return reason("pile_is_barred" if pile else "pile_is_empty")
    if not any(
        rules.is_wild(card)
        or meld_taking(card, side.melds)
        or clean_run_with(card, [*side.hand, *pile])
        for card in pile
    ):
        return reason("pile_is_useless")
    if len(pile) > 1:
        code = "pile_delays_going_out" if has_morto(view) else "pile_swells_hand"
        return reason(code, number=len(side.hand) + len(pile))
    return reason("pile_is_held" if pile[0] in side.hand else "stock_is_better", pile[0])


def why_discard(view: View, side: Side, card: Card) -> Reason:
    """`side` is as it stands when all has been laid."""
    rest, theirs = without(side.hand, (card,)), their_melds(view)
    if not rest:
        return reason("goes_out" if has_morto(view) else "reaches_morto")
    if not view["stock"] and not view["mortos"]:
        return reason("last_discard", card, number=rules.POINTS[card])
    if rules.is_wild(card) or meld_taking(card, theirs):
        risky = all(rules.is_wild(other) or meld_taking(other, theirs) for other in rest)
        return reason("nothing_is_safe") if risky else reason("missed_least", card)
    if card in rest:
        return reason("spare_twin", card)
    if not meld_taking(card, side.melds) and not neighbour_of(card, rest):
        return reason("loose_card", card)
    for other in rest:
        if not rules.is_wild(other) and (meld := meld_taking(other, theirs)):
            return reason("safer_than", card, other, meld=meld)
    return reason("safe_card" if theirs else "missed_least", card)


def _why_play(view: BotView, plan: list[str]) -> Reason:
    side, move = Side.of(view), rules.parse_move(plan[0])
    if isinstance(move, rules.Discard):
        if len(side.hand) > 1 and _going_out_loses(view):
            return reason("plays_on")
        return why_discard(view, side, move.card)
    if not side.after(*plan).hand:
        if len(plan) > 1:
            return reason("starts_going_out" if has_morto(view) else "starts_for_morto")
        return reason("goes_out" if has_morto(view) else "reaches_morto")
    melds = side.after(plan[0]).melds
    if isinstance(move, rules.Add):
        return _why_add(side.melds[move.meld], melds[move.meld])
    new = melds[-1]
    if new.bonus:
        return reason("lays_canastra", number=new.bonus)
    if new.wild is not None:
        return reason("lays_with_wild", new.cards[new.wild], number=new.points)
    return reason("lays_clean", meld=new, number=new.points)


def _going_out_loses(view: BotView) -> bool:
    """Whether the seat could go out now, but only into a lost match."""
    avoidable = has_morto(view) and (view["stock"] or view["mortos"])
    way_out = hard.Analysis(view).running_out() if avoidable else None
    return way_out is not None and way_out.loses_match


def _why_add(old: Meld, new: Meld) -> Reason:
    if new.bonus > old.bonus:
        return reason("raises_bonus" if old.bonus else "makes_canastra", meld=old, number=new.bonus)
    if new.clean and not old.clean:
        return reason("cleans", meld=old)
    if new.bonus < old.bonus:
        return reason("sheds_points", number=new.points - old.points)
    if not new.bonus:
        code = "nears_dirty" if old.clean and not new.clean else "nears_canastra"
        return reason(code, meld=old, number=len(new.cards))
    return reason("adds_points", meld=old, number=new.points - old.points)
