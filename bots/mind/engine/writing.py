"""From a plan back to the moves of `games.rules`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from games import rules
from games.rules import Add, Card, Discard, Lay, Move, Take
from games.rules.moves import Laying, lay_all

from .bags import NAMES, NO_CARD, Bag, joined, less, names_in
from .books import BOOKS
from .laying import Layout
from .melds import SETS, Melds
from .reading import Place, Situation
from .scene import Ending
from .sequences import BONUS, FOREIGN_TWO, JOKER_PIECE, PIECES_OF, melds_in, shape_at
from .sets import A_TWO, SET_BONUS, SET_PLAIN, SET_WILD, rank_at, set_at, slots_used

_ANY_TWO = "2?"
_WITH_SETS = [replace(game, sets=True) for game in BOOKS]


class _Play(NamedTuple):
    place: Place
    bonus: int
    """The meld's, afterwards."""
    cards: list[Card]
    """An ending does not say which suit a set's card has, or a wild 2. That suit is `?`."""


def _plays(book: int, before: Melds, after: Melds) -> Iterator[_Play]:
    for suit in range(4):
        names = {FOREIGN_TWO: _ANY_TWO, JOKER_PIECE: rules.JOKER}
        for slot in range(melds_in(after[suit])):
            old, new = shape_at(before[suit], slot), shape_at(after[suit], slot)
            if old != new:
                pieces = (Counter(PIECES_OF[new]) - Counter(PIECES_OF[old])).elements()
                cards = [names.get(piece) or NAMES[13 * suit + piece] for piece in pieces]
                yield _Play((suit, slot), BONUS[new], cards)
    for slot in range(slots_used(after[SETS])):
        old, new = set_at(before[SETS], slot), set_at(after[SETS], slot)
        if old != new:
            cards = [rules.RANKS[rank_at(slot)] + "?"] * (SET_PLAIN[new] - SET_PLAIN[old])
            if SET_WILD[new] != SET_WILD[old]:
                cards.append(_ANY_TWO if SET_WILD[new] == A_TWO else rules.JOKER)
            yield _Play((SETS, slot), SET_BONUS[book][new], cards)


def _name_cards(plays: list[_Play], laid: Bag) -> None:
    """Give each `?` the suit of one of the cards that left the hand."""
    spare = names_in(laid)
    blanks = [(play, at) for play in plays for at, card in enumerate(play.cards) if card[1] == "?"]
    for card in (card for play in plays for card in play.cards if card[1] != "?"):
        spare.remove(card)
    # A sequence's own 2 would make another shape of it.
    groups = [play.place[0] for play, at in blanks if play.cards[at] == _ANY_TWO]
    twos = next(
        order
        for order in permutations(card for card in spare if rules.is_wild(card))
        if all(rules.SUITS.index(two[1]) != group for two, group in zip(order, groups, strict=True))
    )
    spare = [*twos, *(card for card in spare if not rules.is_wild(card))]
    for play, at in blanks:
        play.cards[at] = next(card for card in spare if card[0] == play.cards[at][0])
        spare.remove(play.cards[at])


def _layings(situation: Situation, held: Bag, hand: Bag, melds: Melds) -> list[Laying]:
    scene, book = situation.scene, situation.scene.rules.values.book
    plays = list(_plays(book, scene.ours, melds))
    # Adding to the best canastra comes first, since it may be what allows the last card down.
    plays.sort(key=lambda play: -play.bonus * (play.place in situation.places))
    _name_cards(plays, less(held, hand))
    layings: list[Laying] = [
        Add(situation.places.index(place), tuple(cards))
        if place in situation.places
        else Lay(rules.read_meld(cards, _WITH_SETS[book]).cards)
        for place, _, cards in plays
    ]
    return [lay_all([each.cards for each in layings])] if scene.opening and layings else layings


def moves_to(situation: Situation, ending: Ending) -> list[Move]:
    """The moves that end the turn like this: one for each meld or an opening, then the discard."""
    moves: list[Move] = [*_layings(situation, situation.scene.hand, ending.hand, ending.melds)]
    return moves if ending.discard == NO_CARD else [*moves, Discard(NAMES[ending.discard])]


def take_by(situation: Situation, way: Layout) -> Take:
    """The move that takes the pile this way."""
    held = joined(situation.scene.hand, situation.scene.pile)
    return Take(*_layings(situation, held, way.hand, way.melds))
