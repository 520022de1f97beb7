"""Where a selection of cards can go, so that the browser needs no rules of its own."""

from collections import Counter
from typing import Literal, TypedDict

from .cards import Card, Cards
from .draft import without_opening
from .laying import is_second_set, may_lay_down
from .legal import legal_takes
from .meld_faults import read_meld
from .melds import find_longer, find_meld
from .moves import Add, Lay, Laying, Opening, Take
from .position import Position


class Options(TypedDict, total=False):
    """A key is present only when it has something to say."""

    lay: bool
    draft: bool
    """The cards are a meld that is too little to open with, but can begin a `Draft`."""
    add: list[int]
    """The team's melds that accept the cards."""
    dirties: list[int]
    """Those among them that would stop being clean canastras."""
    blocked: list[int]
    """The team's melds that the cards fit, though the hand may not be left without them."""
    lay_blocked: bool
    """The cards are a new meld, though the hand may not be left without them."""
    caution: Literal["wild", "fits"]
    """Why discarding this one card may be a slip."""
    barred: bool
    """This one card may not be discarded."""


def options_for(position: Position, cards: Cards) -> Options:
    """What the seat to move can do with these cards of its hand.

    Before the draw, that is where they go together with the top card of a closed pile.
    """
    if position.phase != "draw":
        options = _places_for(position, cards, position.hand)
        return options | _as_discard(position, cards[0], options) if len(cards) == 1 else options
    if not (position.rules.closed_pile and position.may_take):
        return {}
    top = position.pile[-1:]
    return _places_for(position, cards + top, position.hand + top)


def single_card_options(position: Position) -> dict[Card, Options]:
    """`options_for` each card in the hand that has any."""
    return {
        card: options
        for card in dict.fromkeys(position.hand)
        if (options := options_for(position, (card,)))
    }


def ways_to_take(position: Position) -> list[Take]:
    """The takes of a closed pile that use no card needlessly, those that spend least first."""
    layings = [take.laying for take in legal_takes(position) if take.laying]
    ways: list[Laying] = []
    for laying in sorted(layings, key=lambda each: len(each.cards)):
        if not any(_is_part_of(way, laying) for way in ways):
            ways.append(laying)
    wilds = position.rules.wilds
    ways.sort(key=lambda way: (sum(card in wilds for card in way.cards), not isinstance(way, Add)))
    unlike: dict[object, Laying] = {}
    for way in ways:
        unlike.setdefault(_shape(way, position) if isinstance(way, Opening) else way, way)
    return list(map(Take, unlike.values()))


def _shape(opening: Opening, position: Position) -> object:
    """The same for openings that differ only in the suits of their sets and wilds."""
    melds = (read_meld(cards, position.rules) for cards in opening.melds)
    return tuple(sorted((meld.suit, meld.low, len(meld.cards), meld.clean) for meld in melds))


def _is_part_of(part: Laying, whole: Laying) -> bool:
    same_place = getattr(part, "meld", None) == getattr(whole, "meld", None)
    return same_place and Counter(part.cards) <= Counter(whole.cards)


def _places_for(position: Position, cards: Cards, held: Cards) -> Options:
    options: Options = {}
    if len(cards) > 1 and may_lay_down(position, Lay(cards)):
        options["lay"] = True
    elif position.opening_due(position.team) and may_lay_down(
        without_opening(position), Lay(cards)
    ):
        options["draft"] = True
    elif _is_new_meld(position, cards) and Counter(cards) <= Counter(held):
        options["lay_blocked"] = True
    suits = {card[1] for card in cards if card not in position.rules.wilds}
    for index, meld in enumerate(position.melds[position.team]):
        might_fit = meld.kind == "set" or suits <= {meld.suit}
        longer = find_longer(meld, cards) if might_fit else None
        if longer and may_lay_down(position, Add(index, cards)):
            options.setdefault("add", []).append(index)
            if meld.is_clean_canastra and not longer.clean:
                options.setdefault("dirties", []).append(index)
        elif longer and Counter(cards) <= Counter(held):
            options.setdefault("blocked", []).append(index)
    return options


def _is_new_meld(position: Position, cards: Cards) -> bool:
    meld = find_meld(cards, position.rules) if len(cards) > 2 else None
    return meld is not None and not is_second_set(position, meld, position.melds[position.team])


def _as_discard(position: Position, card: Card, places: Options) -> Options:
    if card == position.barred:
        return {"barred": True}
    # Discarding the last card is going out or taking the morto: no slip unless it scores.
    if card in position.rules.wilds and len(position.hand) > 1:
        return {"caution": "wild"}
    return {"caution": "fits"} if places.get("add", []) != places.get("dirties", []) else {}
