"""Why this card is thrown away, and why cards that could go down are kept."""

from collections import Counter

from bots.mind.hard import Line
from bots.mind.kin import cards_near
from bots.mind.outlook import cards_to_draw
from games import rules
from games.rules import Add, Card, Discard, Lay, Meld, Position
from games.rules.cards import without
from games.rules.melds import find_longer

from .facts import (
    Reason,
    bonus_gained,
    change_by,
    completions,
    is_spare_twin,
    mate_of,
    meld_taking,
    our_melds,
    outcome,
    reason,
    their_melds,
    wild_in,
)
from .opening import why_not_open

WITHIN_REACH = 3
"""Places from a sequence's end. Nobody keeps a card to join it from further away."""
FAR_FROM_OUT = 6
"""An opponent with this many cards seldom goes out in one turn."""
WORTH_LOCKING = 2
"""Cards in the pile, before the black 3 goes on it."""


def why_discard(position: Position, card: Card) -> Reason:
    game, theirs, end = position.rules, their_melds(position), outcome(position, [Discard(card)])
    if end.goes_out or end.gets_morto:
        return reason("goes_out" if end.goes_out else "reaches_morto")
    if rules.play(position, Discard(card)).over:
        return reason("last_discard", card, number=game.points_of([card]))
    if card in game.never_melded:
        if len(position.pile) >= WORTH_LOCKING:
            return reason("locks_pile", card, number=len(position.pile) + 1)
        return reason("never_melds", card, number=game.points_of([card]))
    if rules.is_wild(card) or meld_taking(card, theirs):
        risky = all(rules.is_wild(other) or meld_taking(other, theirs) for other in end.hand)
        return reason("nothing_is_safe") if risky else reason("missed_least", card)
    if spare := _why_spare(position, card):
        return spare
    for other in end.hand:
        if not rules.is_wild(other) and (meld := meld_taking(other, theirs)):
            return reason("safer_than", card, other, meld=meld)
    return reason("safe_card" if theirs else "missed_least", card)


def why_redraw(position: Position) -> Reason:
    drawn = position.hand[-1]
    is_wanted = rules.is_wild(drawn) or meld_taking(drawn, their_melds(position))
    spare = None if is_wanted else _why_spare(position, drawn)
    return spare or reason("stock_is_better", drawn)


def why_keep(position: Position, discard: Card, way_out: Line | None) -> Reason | None:
    """Why the turn ends with cards still to lay, if it does. `way_out` would empty the hand."""
    if rules.play(position, Discard(discard)).over or len(position.hand) == 1:
        return None
    if position.opening_due(position.team):
        return why_not_open(position)
    if way_out and outcome(position, way_out.moves).goes_out:
        if way_out.loses_match:
            return reason("plays_on")
        if any(rules.team_of(seat) == position.team for seat in position.face_down):
            return reason("waits_for_partner")
        return _why_not_lay(position, discard) or reason("plays_for_more")
    return (
        _why_not_close(position) or _why_not_lay(position, discard) or _why_stuck(position, discard)
    )


def _why_spare(position: Position, card: Card) -> Reason | None:
    game, rest = position.rules, without(position.hand, (card,))
    if meld_taking(card, our_melds(position)):
        return None
    if is_spare_twin(card, rest, game):
        return reason("spare_twin", card)
    if not mate_of(card, rest, game):
        return reason("loose_card", card)
    for meld in our_melds(position):
        if card in meld.cards and card[0] != "A":
            return reason("twin_is_laid", card, meld=meld)
    needs = {need for other in set(rest) for need in completions((card, other), game)}
    if needs.isdisjoint(rest) and len(needs) == 1:
        return reason("needs_one_card", card, *needs)
    if needs.isdisjoint(rest) and all(need[0] == card[0] for need in needs):
        return reason("only_a_pair", card)
    return None


def _why_not_lay(position: Position, discard: Card) -> Reason | None:
    """Of the laying that would tempt a player most."""
    kept = Counter(without(position.hand, (discard,)))
    layings = [
        move
        for move in rules.legal_moves(position)
        if isinstance(move, Lay | Add) and Counter(move.cards) <= kept
    ]
    if not layings:
        return None
    changes = {move: change_by(position, move) for move in layings}

    def appeal(move: Lay | Add) -> tuple[int, bool, int]:
        old, new = changes[move]
        return bonus_gained(old, new), wild_in(new) == wild_in(old), len(move.cards)

    move = max(layings, key=appeal)
    old, new = changes[move]
    if (wild := wild_in(new)) and wild != wild_in(old):
        if old and old.clean:
            return reason("keeps_clean", wild if wild in move.cards else move.cards[0], meld=old)
        if bonus_gained(old, new) <= 0 and wild in move.cards:
            return reason("saves_wild", wild)
        if not old:
            return reason("waits_for_clean", wild)
    if not old and (better_place := _better_place(position, new, discard)):
        return better_place
    left = len(position.hand) - len(move.cards) - 1
    cards, meld = (move.cards[:1], None) if old else ((), new)
    if left == 1:
        return reason("keeps_cards", *cards, meld=meld)
    code, number = _why_no_hurry(position)
    return reason(code, *cards, meld=meld, number=number)


def _better_place(position: Position, new: Meld, discard: Card) -> Reason | None:
    """A sequence that a card of the new meld could never be part of, once laid."""
    plain = [card for card in new.cards if not rules.is_wild(card)]
    for meld in our_melds(position):
        near = {card for steps in range(1, WITHIN_REACH + 1) for card in cards_near(meld, steps)}
        lacking = [card for card in plain if card in near and card not in meld.cards]
        if lacking and meld.suit:
            nearest = lacking[0] if meld.low < new.low else lacking[-1]
            return reason("keeps_to_join", nearest, meld=meld)
    for card in plain if new.kind == "set" else ():
        other_ranks = [other for other in without(position.hand, (discard,)) if other[0] != card[0]]
        if mate := mate_of(card, other_ranks, position.rules):
            return reason("keeps_for_run", card, mate)
    return None


def _why_no_hurry(position: Position) -> tuple[str, int]:
    """Hiding is a reason only with no partner to hide from."""
    them = 1 - position.team
    has_partner = len(position.hands) == 4
    if has_partner or cards_to_draw(position) < len(position.hands):
        return "can_wait", 0
    if not position.took_morto[them]:
        return "hides_before_morto", 0
    if not position.has_canastra_to_go_out(their_melds(position)):
        return "hides_before_canastra", 0
    fewest = min(map(len, position.hands[them::2]))
    return ("hides_from_full_hand", fewest) if fewest >= FAR_FROM_OUT else ("can_wait", 0)


def _why_not_close(position: Position) -> Reason | None:
    """All but a wild could go down in one move, where the last discard may not be a wild."""
    ours = our_melds(position)
    if not (position.must_end_by_discard and position.may_run_out(ours)):
        return None
    for wild in filter(rules.is_wild, position.hand):
        rest = without(position.hand, (wild,))
        if rules.find_meld(rest, position.rules) or any(find_longer(meld, rest) for meld in ours):
            return reason("wild_cannot_close", wild)
    return None


def _why_stuck(position: Position, discard: Card) -> Reason | None:
    """A card that fits, where the rules do not let the hand be emptied."""
    if position.may_run_out(our_melds(position)):
        return None
    for card, options in rules.single_card_options(position).items():
        if card != discard and "add" not in options and (blocked := options.get("blocked")):
            return reason("must_keep", card, meld=our_melds(position)[blocked[0]])
    return None
