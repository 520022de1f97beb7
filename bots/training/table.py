"""A hand in progress, a whole turn at a time. The tests hold it to `games.rules`."""

from typing import NamedTuple

from bots.mind.engine.bags import (
    EMPTY,
    NO_CARD,
    Bag,
    distinct,
    joined,
    less,
    points_in,
    single,
    size_of,
    whole_deck,
)
from bots.mind.engine.melds import NO_MELDS, Melds, table_points
from bots.mind.engine.scene import NOBODY, Ending, Other, Scene, Switches, kept
from games.rules import GOING_OUT_BONUS, HAND_SIZE, MORTO_PENALTY
from games.rules.deal import MORTOS


class Table(NamedTuple):
    rules: Switches
    stock: list[int]
    """The last card is drawn next."""
    mortos: list[int]
    """Their cards, the next morto's last."""
    pile: list[int]
    # By team:
    melds: list[Melds]
    laid: list[Bag]
    took_morto: list[bool]
    # By seat, with the meanings that `Scene` and `Other` give them:
    hands: list[Bag]
    known: list[Bag]
    spurned: list[int]
    thrown: list[int]
    idle_takes: list[int]
    face_down: list[bool]


def _bag(cards: list[int]) -> Bag:
    bag = EMPTY
    for card in cards:
        bag = joined(bag, single(card))
    return bag


def _eleven(cards: list[int]) -> list[int]:
    return [cards.pop() for _ in range(HAND_SIZE)]


def deal(deck: list[int], seats: int, rules: Switches) -> Table:
    """From the deck's first card on: the hands, the mortos, the stock."""
    stock = deck[::-1]
    hands = [_bag(_eleven(stock)) for _ in range(seats)]
    mortos = [stock.pop() for _ in range(MORTOS * HAND_SIZE)][::-1]
    return Table(
        rules,
        stock,
        mortos,
        pile=deck[:0],
        melds=[NO_MELDS] * 2,
        laid=[EMPTY] * 2,
        took_morto=[False] * 2,
        hands=hands,
        known=[EMPTY] * seats,
        spurned=[0] * seats,
        thrown=[0] * seats,
        idle_takes=[0] * seats,
        face_down=[False] * seats,
    )


def _other(table: Table, seat: int, places_on: int) -> Other:
    if places_on >= len(table.hands):
        return NOBODY
    at = (seat + places_on) % len(table.hands)
    cards = size_of(table.hands[at])
    return Other(
        cards, table.known[at], table.spurned[at], table.idle_takes[at], table.face_down[at]
    )


def scene_of(table: Table, seat: int, pace: int, lone_card: int) -> Scene:
    """What the seat knows."""
    team, hand, pile = seat % 2, table.hands[seat], _bag(table.pile)
    follower, partner, leader = (
        _other(table, seat, 1),
        _other(table, seat, 2),
        _other(table, seat, 3),
    )
    top = table.pile[-1] if table.pile else NO_CARD
    unseen = less(less(whole_deck(table.rules.jokers), table.laid[0]), table.laid[1])
    for seen in (hand, pile, follower.known, partner.known, leader.known):
        unseen = less(unseen, seen)
    return Scene(
        hand=hand,
        ours=table.melds[team],
        pile=pile,
        top=top,
        idle_take=False,
        lone_card=lone_card,
        theirs=table.melds[1 - team],
        rules=table.rules,
        pace=pace,
        seats=len(table.hands),
        stock=len(table.stock),
        mortos=len(table.mortos) // HAND_SIZE,
        we_took_morto=table.took_morto[team],
        they_took_morto=table.took_morto[1 - team],
        unseen=unseen,
        follower=follower,
        partner=partner,
        leader=leader,
        idle_takes=table.idle_takes[seat],
        thrown=table.thrown[seat],
        target=0,
        our_total=0,
        their_total=0,
    )


def draw(table: Table, seat: int) -> None:
    table.hands[seat] = joined(table.hands[seat], single(table.stock.pop()))
    for card in table.pile[-1:] if table.rules.closed_pile else table.pile:
        table.spurned[seat] |= 1 << card
    table.idle_takes[seat] = 0


def take(table: Table, seat: int) -> None:
    """The meld that takes a closed pile goes down with the rest, in `play_out`."""
    pile = _bag(table.pile)
    table.hands[seat], table.known[seat] = (
        joined(table.hands[seat], pile),
        joined(table.known[seat], pile),
    )
    table.pile.clear()
    table.idle_takes[seat] += 1


def play_out(table: Table, seat: int, ending: Ending) -> None:
    """Lay and discard, then pick up a morto or turn one into the stock if it is time to."""
    team, laid, discard = seat % 2, less(table.hands[seat], ending.hand), single(ending.discard)
    if size_of(laid):
        table.idle_takes[seat] = 0
    table.melds[team], table.laid[team] = ending.melds, joined(table.laid[team], laid)
    table.hands[seat] = kept(ending)
    table.known[seat] = less(table.known[seat], joined(laid, discard))
    if ending.discard != NO_CARD:
        table.pile.append(ending.discard)
        table.spurned[seat] |= distinct(discard)
        table.thrown[seat] |= distinct(discard)
    if not size_of(table.hands[seat]):
        if table.took_morto[team]:
            return
        table.hands[seat], table.took_morto[team] = _bag(_eleven(table.mortos)), True
        table.face_down[seat] = ending.discard != NO_CARD
    if ending.discard != NO_CARD and not table.stock and table.mortos:
        table.stock.extend(_eleven(table.mortos)[::-1])


def score(table: Table, team: int) -> int:
    joker_points = table.rules.joker_points
    total = table_points(table.melds[team], joker_points)
    for seat in range(team, len(table.hands), 2):
        hand = table.hands[seat]
        total -= MORTO_PENALTY if table.face_down[seat] else points_in(hand, joker_points)
        total += 0 if size_of(hand) else GOING_OUT_BONUS
    forgiven = table.rules.forgive_morto and len(table.mortos) == 0
    return total if table.took_morto[team] or forgiven else total - MORTO_PENALTY
