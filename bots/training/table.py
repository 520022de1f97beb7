"""A hand in progress, a whole turn at a time. The tests hold it to `games.rules`."""

from typing import NamedTuple

from bots.mind.engine.bags import (
    EMPTY,
    NO_CARD,
    Bag,
    count_in,
    distinct,
    joined,
    less,
    lowest,
    single,
    size_of,
    whole_deck,
)
from bots.mind.engine.melds import NO_MELDS, Melds
from bots.mind.engine.pace import after_a_draw, after_a_take, slowed
from bots.mind.engine.scene import NO_TARGET, NOBODY, PASSED, TOOK, Ending, Other, Scene, kept
from bots.mind.engine.scoring import points_down
from bots.mind.engine.switches import Switches
from bots.mind.engine.values import points_in
from games.rules.deal import MORTOS


class Table(NamedTuple):
    rules: Switches
    stock: list[int]
    """The last card is drawn next."""
    mortos: list[int]
    """Their cards, the next morto's last."""
    pile: list[int]
    over: list[bool]
    """In a list, so that it can change."""
    # By team:
    went_out: list[bool]
    melds: list[Melds]
    laid: list[Bag]
    """With the red 3s."""
    took_morto: list[bool]
    dragging: list[float]
    # By seat, with the meanings that `Scene` and `Other` give them:
    hands: list[Bag]
    known: list[Bag]
    spurned: list[int]
    thrown: list[int]
    idle_takes: list[int]
    face_down: list[bool]
    appetites: list[int]


def _bag(cards: list[int]) -> Bag:
    bag = EMPTY
    for card in cards:
        bag = joined(bag, single(card))
    return bag


def _dealt(cards: list[int], size: int) -> list[int]:
    return [cards.pop() for _ in range(size)]


def deal(deck: list[int], seats: int, rules: Switches) -> Table:
    """From the deck's first card on: the hands, the mortos, the pile, the stock."""
    stock = deck[::-1]
    hands = [_bag(_dealt(stock, rules.hand_size)) for _ in range(seats)]
    mortos = _dealt(stock, MORTOS * rules.hand_size)[::-1]
    return Table(
        rules,
        stock,
        mortos,
        pile=_dealt(stock, rules.turned_up),
        over=[False],
        went_out=[False] * 2,
        melds=[NO_MELDS] * 2,
        laid=[EMPTY] * 2,
        took_morto=[False] * 2,
        dragging=[0.0] * 2,
        hands=hands,
        known=[EMPTY] * seats,
        spurned=[0] * seats,
        thrown=[0] * seats,
        idle_takes=[0] * seats,
        face_down=[False] * seats,
        appetites=[0] * seats,
    )


def _other(table: Table, seat: int, places_on: int) -> Other:
    if places_on >= len(table.hands):
        return NOBODY
    at = (seat + places_on) % len(table.hands)
    cards, known, spurned = size_of(table.hands[at]), table.known[at], table.spurned[at]
    idle_takes, face_down = table.idle_takes[at], table.face_down[at]
    return Other(cards, known, spurned, idle_takes, face_down, table.appetites[at])


def _threes(table: Table, team: int) -> int:
    return count_in(table.laid[team], table.rules.red_threes)


def scene_of(table: Table, seat: int, pace: int, lone_card: int) -> Scene:
    """What the seat knows. It began at this pace, which in 1 vs 1 it keeps: `league` says why."""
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
    dragging = table.dragging[1 - team] if len(table.hands) == 4 else 0.0
    return Scene(
        hand=hand,
        ours=table.melds[team],
        pile=pile,
        top=top,
        idle_take=False,
        lone_card=lone_card,
        opening=0,
        theirs=table.melds[1 - team],
        rules=table.rules,
        pace=slowed(pace, dragging),
        seats=len(table.hands),
        stock=len(table.stock) - table.rules.dead_stock,
        mortos=len(table.mortos) // table.rules.hand_size,
        we_took_morto=table.took_morto[team],
        they_took_morto=table.took_morto[1 - team],
        our_threes=_threes(table, team),
        their_threes=_threes(table, 1 - team),
        unseen=unseen,
        follower=follower,
        partner=partner,
        leader=leader,
        idle_takes=table.idle_takes[seat],
        thrown=table.thrown[seat],
        target=NO_TARGET,
        our_total=0,
        their_total=0,
    )


def _restock(table: Table) -> None:
    """If no card is left to draw, a morto becomes the stock, or else the hand ends."""
    if len(table.stock) > table.rules.dead_stock:
        return
    if table.mortos and table.rules.morto_becomes_stock:
        table.stock.extend(_dealt(table.mortos, table.rules.hand_size)[::-1])
    else:
        table.over[0] = True


def _put_down_red_threes(table: Table, seat: int) -> None:
    while table.hands[seat].once & table.rules.red_threes and not table.over[0]:
        three = single(lowest(table.hands[seat].once & table.rules.red_threes))
        table.laid[seat % 2] = joined(table.laid[seat % 2], three)
        table.hands[seat] = less(table.hands[seat], three)
        _restock(table)
        if not table.over[0]:
            table.hands[seat] = joined(table.hands[seat], single(table.stock.pop()))


def draw(table: Table, seat: int) -> None:
    table.hands[seat] = joined(table.hands[seat], single(table.stock.pop()))
    for card in table.pile[-1:] if table.rules.closed_pile else table.pile:
        table.spurned[seat] |= 1 << card
    table.idle_takes[seat] = 0
    table.appetites[seat] += PASSED if table.pile else 0
    table.dragging[seat % 2] = after_a_draw(table.dragging[seat % 2], len(table.pile))
    _put_down_red_threes(table, seat)


def take(table: Table, seat: int, ending: Ending) -> None:
    """Take the pile, and play out. The meld that takes a closed one goes down with the rest."""
    pile, team = _bag(table.pile), seat % 2
    if not table.rules.closed_pile:
        idle = ending.melds == table.melds[team]
        table.dragging[team] = after_a_take(table.dragging[team], len(table.pile), idle)
    table.hands[seat], table.known[seat] = (
        joined(table.hands[seat], pile),
        joined(table.known[seat], pile),
    )
    table.pile.clear()
    table.idle_takes[seat] += 1
    table.appetites[seat] += TOOK
    play_out(table, seat, ending)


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
        if table.took_morto[team] or not table.mortos:
            table.over[0], table.went_out[team] = True, table.took_morto[team]
            return
        table.hands[seat] = _bag(_dealt(table.mortos, table.rules.hand_size))
        table.took_morto[team], table.face_down[seat] = True, ending.discard != NO_CARD
    if ending.discard == NO_CARD:
        _put_down_red_threes(table, seat)
    else:
        _restock(table)


def score(table: Table, team: int) -> int:
    rules = table.rules
    total = points_down(rules, table.melds[team], _threes(table, team))
    for seat in range(team, len(table.hands), 2):
        unseen = table.face_down[seat] and not rules.face_down_morto_counts
        total -= rules.morto_penalty if unseen else points_in(table.hands[seat], rules.values)
    total += rules.going_out_bonus * table.went_out[team]
    forgiven = rules.forgive_morto and len(table.mortos) == 0
    return total if table.took_morto[team] or forgiven else total - rules.morto_penalty
