"""Where a selection of cards can go, so that the browser needs no rules of its own."""

from collections import Counter
from typing import Literal, TypedDict

from .cards import Card, Cards, is_wild
from .legal import may_lay_down
from .melds import find_meld
from .moves import Add, Lay
from .position import Position


class Options(TypedDict, total=False):
    """A key is present only when it has something to say."""

    lay: bool
    add: list[int]
    """The team's melds that accept the cards."""
    dirties: list[int]
    """Those among them that would stop being clean canastras."""
    blocked: list[int]
    """The team's melds that the cards fit, though the hand may not be left without them."""
    caution: Literal["wild", "fits"]
    """Why discarding this one card may be a slip."""


def options_for(position: Position, cards: Cards) -> Options:
    """What the seat to move, having drawn, can do with these cards."""
    options: Options = {}
    if len(cards) > 1 and may_lay_down(position, Lay(cards)):
        options["lay"] = True
    suits = {card[1] for card in cards if not is_wild(card)}
    for index, meld in enumerate(position.melds[position.team]):
        longer = find_meld(meld.cards + cards) if suits <= {meld.suit} else None
        if longer and may_lay_down(position, Add(index, cards)):
            options.setdefault("add", []).append(index)
            if meld.is_clean_canastra and not longer.clean:
                options.setdefault("dirties", []).append(index)
        elif longer and Counter(cards) <= Counter(position.hand):
            options.setdefault("blocked", []).append(index)
    if len(cards) == 1:
        # Discarding the last card is going out or taking the morto: no slip unless it scores.
        if is_wild(cards[0]) and len(position.hand) > 1:
            options["caution"] = "wild"
        elif options.get("add", []) != options.get("dirties", []):
            options["caution"] = "fits"
    return options


def single_card_options(position: Position) -> dict[Card, Options]:
    """`options_for` each card in the hand that has any."""
    return {
        card: options
        for card in dict.fromkeys(position.hand)
        if (options := options_for(position, (card,)))
    }
