"""From a view and its log to a `Scene`, and from an `Ending` back to moves."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple, NotRequired, TypedDict

from games import rules
from games.rules import Card, Cards, LogEntry, View

from .bags import (
    FULL_DECK,
    JOKER,
    NAMES,
    NO_CARD,
    NUMBERS,
    TWOS,
    Bag,
    bag_of,
    cards_in,
    joined,
    less,
)
from .scene import NOBODY, Ending, Other, Scene
from .shapes import (
    FOREIGN_TWO,
    JOKER_PIECE,
    PIECES_OF,
    SHAPE_OF,
    Stacks,
    is_clean_canastra,
    melds_in,
    shape_at,
    with_shape,
)


class MatchScore(TypedDict):
    target: int
    totals: list[int]


class BotView(View):
    log: list[LogEntry]
    match: NotRequired[MatchScore]


class Situation(NamedTuple):
    scene: Scene
    meld_suits: tuple[int, ...]
    """The suit of each of the team's melds, by its index in the view."""


class _Memory:
    """What anyone who has watched the hand knows about each seat."""

    def __init__(self, log: Sequence[LogEntry], seats: int) -> None:
        self.known: list[list[Card]] = [[] for _ in range(seats)]
        self.spurned, self.thrown, self.idle_takes = [0] * seats, [0] * seats, [0] * seats
        self.lone_card, self.idle_take = NO_CARD, False
        self._pile = 0
        for entry in log:
            self._watch(entry)

    def _watch(self, entry: LogEntry) -> None:
        seat, (verb, *words) = entry["seat"], entry["move"].split()
        for card in words:
            if card in self.known[seat]:
                self.known[seat].remove(card)
        if verb == "take":
            taken = entry["cards"]
            self.known[seat] += taken
            self._pile, self.idle_take = 0, True
            self.lone_card = NUMBERS[taken[0]] if len(taken) == 1 else NO_CARD
        elif verb == "discard":
            discarded = 1 << NUMBERS[words[0]]
            self._pile |= discarded
            self.spurned[seat] |= discarded
            self.thrown[seat] |= discarded
            self.idle_takes[seat] += self.idle_take
            self.lone_card, self.idle_take = NO_CARD, False
        else:
            self.spurned[seat] |= self._pile if verb == "draw" else 0
            self.idle_takes[seat], self.idle_take = 0, False


def _piece(card: Card, suit: int) -> int:
    number = NUMBERS[card]
    if number == JOKER:
        return JOKER_PIECE
    return number % 13 if number // 13 == suit else FOREIGN_TWO


def _suit_of(meld: Sequence[Card]) -> int:
    return next(NUMBERS[card] // 13 for card in meld if not rules.is_wild(card))


def _stacks(melds: Iterable[Sequence[Card]]) -> Stacks:
    stacks = [0] * 4
    for meld in melds:
        suit = _suit_of(meld)
        shape = SHAPE_OF[tuple(sorted(_piece(card, suit) for card in meld))]
        stacks[suit] = with_shape(stacks[suit], melds_in(stacks[suit]), shape)
    return stacks[0], stacks[1], stacks[2], stacks[3]


def plays_this_turn(log: Sequence[LogEntry]) -> list[str]:
    """The lays and adds since the seat to move last got new cards."""
    plays: list[str] = []
    for entry in reversed(log):
        if entry.get("morto") or not entry["move"].startswith(("lay", "add")):
            break
        plays.insert(0, entry["move"])
    return plays


def read_view(view: BotView, *, rewind: int = 0) -> Situation:
    """The seat's situation, as it was before the last `rewind` lays and adds."""
    seat, sizes, log = view["seat"], view["hand_sizes"], view["log"]
    team, seats, hand = seat % 2, len(sizes), list(view["hand"])
    melds = [[list(meld["cards"]) for meld in side] for side in view["melds"]]
    for entry in reversed(log[len(log) - rewind :]):
        verb, *words = entry["move"].split()
        meld = melds[team].pop() if verb == "lay" else melds[team][int(words.pop(0))]
        for card in words:
            meld.remove(card)
        hand += words
    memory = _Memory(log[: len(log) - rewind], seats)

    def other(places_on: int) -> Other:
        if places_on >= seats:
            return NOBODY
        at = (seat + places_on) % seats
        known, face_down = bag_of(memory.known[at]), at in view["face_down"]
        return Other(sizes[at], known, memory.spurned[at], memory.idle_takes[at], face_down)

    follower, partner, leader = other(1), other(2), other(3)
    laid = [card for side in melds for meld in side for card in meld]
    seen = bag_of(hand + view["pile"] + laid)
    for known in (follower.known, partner.known, leader.known):
        seen = joined(seen, known)
    match = view.get("match", MatchScore(target=0, totals=[0, 0]))
    scene = Scene(
        hand=bag_of(hand),
        pile=bag_of(view["pile"]),
        idle_take=memory.idle_take,
        lone_card=memory.lone_card,
        ours=_stacks(melds[team]),
        theirs=_stacks(melds[1 - team]),
        seats=seats,
        stock=view["stock"],
        mortos=view["mortos"],
        we_took_morto=view["took_morto"][team],
        they_took_morto=view["took_morto"][1 - team],
        unseen=less(FULL_DECK, seen),
        follower=follower,
        partner=partner,
        leader=leader,
        idle_takes=memory.idle_takes[seat],
        thrown=memory.thrown[seat],
        target=match["target"],
        our_total=match["totals"][team],
        their_total=match["totals"][1 - team],
    )
    return Situation(scene, tuple(map(_suit_of, melds[team])))


class _Play(NamedTuple):
    suit: int
    slot: int
    shape: int
    pieces: list[int]


def _plays(before: Stacks, after: Stacks) -> Iterator[_Play]:
    for suit in range(4):
        for slot in range(melds_in(after[suit])):
            old, new = shape_at(before[suit], slot), shape_at(after[suit], slot)
            if old != new:
                pieces = Counter(PIECES_OF[new]) - Counter(PIECES_OF[old])
                yield _Play(suit, slot, new, list(pieces.elements()))


def _foreign_twos(plays: list[_Play], laid: Bag) -> Iterator[int]:
    """Which 2 goes to each play that has another suit's."""
    twos = cards_in(laid.once & TWOS) + cards_in(laid.twice & TWOS)
    for play in plays:
        for _ in range(play.pieces.count(1)):
            twos.remove(13 * play.suit + 1)
    suits = [play.suit for play in plays if FOREIGN_TWO in play.pieces]
    for order in permutations(twos):
        if all(two // 13 != suit for two, suit in zip(order, suits, strict=True)):
            return iter(order)
    raise ValueError("The ending's melds do not match its hand.")


def moves_to(situation: Situation, ending: Ending) -> list[str]:
    """The moves that end the turn like this: one for each meld played to, then the discard."""
    scene, meld_suits = situation
    plays = list(_plays(scene.ours, ending.melds))
    # A clean canastra comes first, since it may be what allows the last cards down.
    plays.sort(key=lambda play: not is_clean_canastra(play.shape))
    twos = _foreign_twos(plays, less(scene.hand, ending.hand))
    moves = []
    for suit, slot, _, pieces in plays:
        cards = [
            JOKER
            if piece == JOKER_PIECE
            else next(twos)
            if piece == FOREIGN_TWO
            else 13 * suit + piece
            for piece in pieces
        ]
        names: Cards = tuple(NAMES[card] for card in cards)
        indexes = [index for index, each in enumerate(meld_suits) if each == suit]
        if slot < len(indexes):
            moves.append(str(rules.Add(indexes[slot], names)))
        else:
            moves.append(str(rules.Lay(rules.read_meld(names).cards)))
    if ending.discard >= 0:
        moves.append(str(rules.Discard(NAMES[ending.discard])))
    return moves
