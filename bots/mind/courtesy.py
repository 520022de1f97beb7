"""The manners that Easy and Medium keep, as plain bans."""

from games.rules import JOKER, Card, Discard, Position, is_wild

from .kin import extensions, fitting
from .outlook import Outlook
from .plays import Play, tried
from .worth import has_understudy

CHEAP_CARD, USUAL_CARD, DEAR_CARD = "5C", "9C", "AC"
"""Guesses at a card that cannot be seen."""


def spoils_a_run(outlook: Outlook, position: Position, step: Play) -> bool:
    """Whether it dirties a clean canastra or, with a partner, the team's longest clean meld."""
    if not (step.old and step.dirties):
        return False
    if step.old.is_clean_canastra:
        return True
    if outlook.partner is None or outlook.about_to_end:
        return False
    if step.bonus and outlook.threes_at_stake and outlook.they_may_go_out:
        return False
    lengths = [len(meld.cards) * meld.clean for meld in outlook.melds_at_start]
    if step.at >= len(lengths) or not 0 < lengths[step.at] == max(lengths):
        return False
    return outlook.rules.clean_to_go_out or not has_understudy(position, step.old, max(lengths))


def is_fair_on_the_way_out(outlook: Outlook, step: Play) -> bool:
    """Going out excuses dirtying the team's best run, unless that costs all that it earns."""
    pays = outlook.has_morto and step.bonus + outlook.rules.going_out_bonus > 0
    return pays or not spoils_a_run(outlook, outlook.position, step)


def may_go_out(outlook: Outlook, end: Position) -> bool:
    """Not into a lost match, nor on a partner's unplayed morto unless that wins the match."""
    team = outlook.position.team
    if wins_match(outlook, end):
        return True
    if outlook.partner in end.face_down and not outlook.about_to_end:
        return False
    return outlook.winner_after(end, our_unseen=USUAL_CARD, their_unseen=CHEAP_CARD) != 1 - team


def wins_match(outlook: Outlook, end: Position) -> bool:
    """Whether the match is won at this end, even if the unseen cards fall badly."""
    winner = outlook.winner_after(end, our_unseen=DEAR_CARD, their_unseen=CHEAP_CARD)
    return winner == outlook.position.team


def legal_discards(position: Position) -> list[Card]:
    return [card for card in sorted(set(position.hand)) if tried(position, Discard(card))]


def is_stranded(position: Position) -> bool:
    """Whether a discard would leave only a wild that has no place, and may not end the hand."""
    wilds = list(filter(is_wild, position.hand))
    if not (position.must_end_by_discard and wilds) or len(position.hand) > len(wilds) + 1:
        return False
    melds = position.melds[position.team]
    places = sum(any(wild in extensions(meld) for wild in wilds) for meld in melds)
    return places < min(len(wilds), len(position.hand) - 1)


def decent_discards(outlook: Outlook, position: Position) -> list[Card]:
    """The cards that are no wild, fit none of the team's melds and were not just taken alone.

    Failing those, the least bad: a card that fits, a 2, a joker, and only then the lone card.
    A wild that is all that keeps the team from going out goes first.
    """
    fits = fitting(position.melds[position.team])
    sheds_wild = is_stranded(position) and position.may_run_out(position.melds[position.team])

    def shame(card: Card) -> tuple[bool, ...]:
        return card == outlook.lone_card, is_wild(card) != sheds_wild, card == JOKER, card in fits

    cards = legal_discards(position)
    least = min(map(shame, cards), default=None)
    return [card for card in cards if shame(card) == least]
