"""From a view and its log to a `Scene`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games import rules
from games.rules import Add, Card, Discard, Draw, Lay, Meld, Opening, Played, Position, Take

from ..strategy import BotView, MatchScore
from .bags import JOKER, NO_CARD, NUMBERS, bag_of, distinct, joined, less, whole_deck
from .books import book_of
from .melds import NO_MELDS, SETS, Melds, with_stack
from .pace import pace_against
from .scene import ANY_TOTAL, NO_TARGET, NOBODY, PASSED, TOOK, Other, Scene
from .sequences import FOREIGN_TWO, JOKER_PIECE, SHAPE_OF, melds_in, with_shape
from .sets import A_JOKER, A_TWO, NO_WILD, ROUND, SET_RANKS, set_at, set_shape, with_set
from .switches import switches_of

Place = tuple[int, int]
"""A meld's group, and its slot there."""
NOWHERE: Place = (-1, -1)
"""Of a meld that only a house rule unknown to the engine allows. Hard overlooks it."""


class Situation(NamedTuple):
    scene: Scene
    places: tuple[Place, ...]
    """Of each of the team's melds, by its index in the view."""


class _Memory:
    """What anyone who has watched the hand knows: the pile, and some of each seat's cards."""

    def __init__(self, log: Sequence[Played], position: Position) -> None:
        seats, game = len(position.hands), position.rules
        self.known: list[list[Card]] = [[] for _ in range(seats)]
        self.spurned, self.thrown, self.idle_takes = [0] * seats, [0] * seats, [0] * seats
        self.appetites = [0] * seats
        self.lone_card, self.idle_take = NO_CARD, False
        self.pile: list[Card] = []
        first_pile = next((played.taken for played in log if played.taken), position.pile_in_sight)
        self._closed_pile = game.closed_pile
        self._in_sight = distinct(bag_of(first_pile[: game.turned_up]))
        for played in log:
            self._watch(played)

    def _watch(self, played: Played) -> None:
        seat, move = played.seat, played.move
        if isinstance(move, Discard):
            self._forget(seat, (move.card,))
            self._throw(seat, move.card)
            self.idle_takes[seat] += self.idle_take
            self.lone_card, self.idle_take = NO_CARD, False
        elif played.thrown:
            self._throw(seat, played.thrown)
        elif isinstance(move, Draw):
            self.spurned[seat] |= self._in_sight
            self.idle_takes[seat] = 0
            self.appetites[seat] += PASSED if self._in_sight else 0
        elif isinstance(move, Take):
            self.appetites[seat] += TOOK
            self.known[seat] += played.taken or self.pile
            self.pile, self._in_sight, self.idle_take = [], 0, True
            self.lone_card = NUMBERS[played.taken[0]] if len(played.taken) == 1 else NO_CARD
        if isinstance(
            laying := move.laying if isinstance(move, Take) else move, Lay | Add | Opening
        ):
            self._forget(seat, laying.cards)
            self.idle_takes[seat], self.idle_take = 0, False

    def _throw(self, seat: int, card: Card) -> None:
        thrown = 1 << NUMBERS[card]
        self.pile.append(card)
        self._in_sight = thrown if self._closed_pile else self._in_sight | thrown
        self.spurned[seat] |= thrown
        self.thrown[seat] |= thrown

    def _forget(self, seat: int, cards: Iterable[Card]) -> None:
        for card in cards:
            if card in self.known[seat]:
                self.known[seat].remove(card)


def _piece(card: Card, suit: int) -> int:
    number = NUMBERS[card]
    if number == JOKER:
        return JOKER_PIECE
    return number % 13 if number // 13 == suit else FOREIGN_TWO


def _sequence_shape(meld: Meld, suit: int) -> int:
    pieces = tuple(sorted(_piece(card, suit) for card in meld.cards))
    return SHAPE_OF.get((book_of(meld.rules), pieces), 0)


def _set_shape(meld: Meld) -> int:
    wilds = sum(map(rules.is_wild, meld.cards))
    wild = NO_WILD if not wilds else A_JOKER if rules.JOKER in meld.cards else A_TWO
    return set_shape(len(meld.cards) - wilds, wild) if wilds < 2 else 0


def pack(melds: Iterable[Meld]) -> tuple[Melds, tuple[Place, ...]]:
    """A team's melds as the engine has them, and where each one went."""
    packed, places = NO_MELDS, []
    for meld in melds:
        group = rules.SUITS.index(meld.suit) if meld.suit else SETS
        shape = _set_shape(meld) if group == SETS else _sequence_shape(meld, group)
        if not shape:
            places.append(NOWHERE)
            continue
        if group == SETS:
            slot = SET_RANKS.index(meld.low)
            while set_at(packed[SETS], slot):
                slot += ROUND
            stack = with_set(packed[SETS], slot, shape)
        else:
            slot = melds_in(packed[group])
            stack = with_shape(packed[group], slot, shape)
        packed = with_stack(packed, group, stack)
        places.append((group, slot))
    return packed, tuple(places)


def plays_this_turn(log: Sequence[Played]) -> list[Lay | Add]:
    """The lays and adds since the seat to move last got new cards, or opened."""
    plays: list[Lay | Add] = []
    for played in reversed(log):
        if played.won_morto or not isinstance(played.move, Lay | Add):
            break
        plays.insert(0, played.move)
    return plays


def _rewound(position: Position, plays: Sequence[Lay | Add]) -> tuple[list[Card], list[Meld]]:
    """The hand and the team's melds before these plays."""
    hand, melds = list(position.hand), list(position.melds[position.team])
    for play in reversed(plays):
        hand += play.cards
        if isinstance(play, Lay):
            melds.pop()
        else:
            rest = rules.cards.without(melds[play.meld].cards, play.cards)
            melds[play.meld] = rules.read_meld(rest, position.rules)
    return hand, melds


def _target(match: MatchScore) -> int:
    is_last_hand = match.get("played", 0) + 1 == match.get("hands")
    return ANY_TOTAL if is_last_hand else match.get("target") or NO_TARGET


def read_position(
    position: Position, match: MatchScore | None, plays: Sequence[Lay | Add] = ()
) -> Situation:
    """The situation of the seat to move, as it was before its last `plays`.

    The position is one that `games.rules.position_from` made, which has no hidden card in it.
    """
    seat, team, seats = position.turn, position.team, len(position.hands)
    hand, our_melds = _rewound(position, plays)
    log = position.log[: len(position.log) - len(plays)]
    memory = _Memory(log, position)
    pile = list(position.pile_in_sight)
    if position.rules.closed_pile and memory.pile[-1:] == pile:
        pile = memory.pile

    def other(places_on: int) -> Other:
        if places_on >= seats:
            return NOBODY
        at = (seat + places_on) % seats
        cards, known = len(position.hands[at]), bag_of(memory.known[at])
        face_down, appetite = at in position.face_down, memory.appetites[at]
        return Other(cards, known, memory.spurned[at], memory.idle_takes[at], face_down, appetite)

    follower, partner, leader = other(1), other(2), other(3)
    laid = [card for meld in (*our_melds, *position.melds[1 - team]) for card in meld.cards]
    seen = bag_of([*hand, *pile, *laid, *position.threes[0], *position.threes[1]])
    for known in (follower.known, partner.known, leader.known):
        seen = joined(seen, known)
    ours, places = pack(our_melds)
    match = match or MatchScore(target=None, totals=[0, 0])
    scene = Scene(
        hand=bag_of(hand),
        ours=ours,
        pile=bag_of(pile),
        top=NUMBERS[pile[-1]] if pile else NO_CARD,
        idle_take=memory.idle_take,
        lone_card=memory.lone_card,
        opening=position.opening_due(team),
        theirs=pack(position.melds[1 - team])[0],
        rules=switches_of(position.rules),
        pace=pace_against(log, 1 - team, position.rules),
        seats=seats,
        stock=position.left_to_draw,
        mortos=len(position.mortos),
        we_took_morto=position.took_morto[team],
        they_took_morto=position.took_morto[1 - team],
        our_threes=len(position.threes[team]),
        their_threes=len(position.threes[1 - team]),
        unseen=less(whole_deck(position.rules.jokers), seen),
        follower=follower,
        partner=partner,
        leader=leader,
        idle_takes=memory.idle_takes[seat],
        thrown=memory.thrown[seat],
        target=_target(match),
        our_total=match["totals"][team],
        their_total=match["totals"][1 - team],
    )
    return Situation(scene, places)


def read_view(view: BotView) -> Situation:
    return read_position(rules.position_from(view), view.get("match"))
