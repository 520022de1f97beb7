"""The manners that Easy and Medium keep, as plain bans."""

from games.rules import JOKER, Card, Position, is_wild

from .outlook import Outlook
from .plays import Play, fitting

CHEAP_CARD, USUAL_CARD, DEAR_CARD = "5C", "9C", "AC"
"""Guesses at a card that cannot be seen."""


def spoils_a_run(outlook: Outlook, step: Play) -> bool:
    """Whether it dirties a clean canastra or, with a partner, the team's longest clean meld."""
    if not (step.old and step.dirties):
        return False
    if step.old.is_clean_canastra:
        return True
    if outlook.partner is None or outlook.about_to_end:
        return False
    lengths = [len(meld.cards) * meld.clean for meld in outlook.melds_at_start]
    return step.at < len(lengths) and 0 < lengths[step.at] == max(lengths)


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


def decent_discards(outlook: Outlook, position: Position) -> list[Card]:
    """The cards that are no wild, fit none of the team's melds and were not just taken alone.

    Failing those, the least bad: a card that fits, a 2, a joker, and only then the lone card.
    """
    fits = fitting(position.melds[position.team], outlook.rules)

    def shame(card: Card) -> tuple[bool, ...]:
        return card == outlook.lone_card, card == JOKER, is_wild(card), card in fits

    cards = sorted(set(position.hand) - {position.barred})
    least = min(map(shame, cards))
    return [card for card in cards if shame(card) == least]
