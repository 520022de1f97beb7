"""A hand in progress, a whole turn at a time, in arrays. The tests hold it to `games.rules`."""

from typing import NamedTuple

import numpy as np

from bots.mind.bags import (
    EMPTY,
    FULL_DECK,
    NO_CARD,
    Bag,
    distinct,
    joined,
    less,
    points_in,
    single,
    size_of,
)
from bots.mind.scene import NOBODY, Ending, Other, Scene, kept
from bots.mind.shapes import Stacks, table_points
from games.rules import GOING_OUT_BONUS, HAND_SIZE, MORTO_PENALTY
from games.rules.position import IDLE_TAKES_ALLOWED

from .compiler import Grid, Row

HAND, KNOWN, PILE, LAID = 0, 4, 8, 9
"""Rows of `bags`; the first two begin a row for each seat."""
SPURNED, THROWN, IDLE_TAKES, FACE_DOWN, TOOK_MORTO = range(5)
"""Columns of `marks`, by seat. A team's morto is marked on seat 0 or 1."""
SEATS, TURN, STOCK_TOP, STOCK_END, MORTOS, WENT_OUT, OVER = range(7)
"""Entries of `state`."""


class Table(NamedTuple):
    deck: Row
    """In the order of the deal: the hands, the two mortos, the stock."""
    bags: Grid
    melds: Grid
    marks: Grid
    state: Row


def new_table() -> Table:
    grids = (np.zeros(shape, np.int64) for shape in ((10, 3), (2, 4), (4, 5)))
    bags, melds, marks = grids
    return Table(np.zeros(108, np.int64), bags, melds, marks, np.zeros(7, np.int64))


def _get(bags: Grid, row: int) -> Bag:
    return Bag(bags[row, 0], bags[row, 1], bags[row, 2])


def _put(bags: Grid, row: int, bag: Bag) -> None:
    bags[row, 0], bags[row, 1], bags[row, 2] = bag


def stacks_of(table: Table, team: int) -> Stacks:
    return table.melds[team, 0], table.melds[team, 1], table.melds[team, 2], table.melds[team, 3]


def hand_of(table: Table, seat: int) -> Bag:
    return _get(table.bags, HAND + seat)


def _eleven(deck: Row, start: int) -> Bag:
    bag = EMPTY
    for index in range(start, start + HAND_SIZE):
        bag = joined(bag, single(deck[index]))
    return bag


def _next_morto(table: Table) -> int:
    """Take the next morto off the table; where its cards are in the deck."""
    table.state[MORTOS] -= 1
    return int(HAND_SIZE * (table.state[SEATS] + 1 - table.state[MORTOS]))


def deal(table: Table, seats: int) -> None:
    for grid in (table.bags, table.melds, table.marks):
        for row in range(grid.shape[0]):
            for column in range(grid.shape[1]):
                grid[row, column] = 0
    for seat in range(seats):
        _put(table.bags, HAND + seat, _eleven(table.deck, HAND_SIZE * seat))
    state = table.state
    state[SEATS], state[TURN], state[MORTOS] = seats, 0, 2
    state[STOCK_TOP], state[STOCK_END] = HAND_SIZE * (seats + 2), len(table.deck)
    state[WENT_OUT], state[OVER] = -1, 0


def _other(table: Table, seat: int) -> Other:
    cards, known, marks = size_of(hand_of(table, seat)), _get(table.bags, KNOWN + seat), table.marks
    return Other(
        cards, known, marks[seat, SPURNED], marks[seat, IDLE_TAKES], marks[seat, FACE_DOWN] > 0
    )


def scene_of(table: Table) -> Scene:
    """What the seat to move knows."""
    state, marks = table.state, table.marks
    seat, seats = state[TURN], state[SEATS]
    team, hand, pile = seat % 2, hand_of(table, seat), _get(table.bags, PILE)
    follower = _other(table, (seat + 1) % seats)
    partner = _other(table, (seat + 2) % 4) if seats == 4 else NOBODY
    leader = _other(table, (seat + 3) % 4) if seats == 4 else NOBODY
    unseen = FULL_DECK
    for seen in (hand, pile, _get(table.bags, LAID), follower.known, partner.known, leader.known):
        unseen = less(unseen, seen)
    return Scene(
        hand=hand,
        pile=pile,
        idle_take=False,
        lone_card=NO_CARD,
        ours=stacks_of(table, team),
        theirs=stacks_of(table, 1 - team),
        seats=seats,
        stock=state[STOCK_END] - state[STOCK_TOP],
        mortos=state[MORTOS],
        we_took_morto=marks[team, TOOK_MORTO] > 0,
        they_took_morto=marks[1 - team, TOOK_MORTO] > 0,
        unseen=unseen,
        follower=follower,
        partner=partner,
        leader=leader,
        idle_takes=marks[seat, IDLE_TAKES],
        thrown=marks[seat, THROWN],
        target=0,
        our_total=0,
        their_total=0,
    )


def after_morto(scene: Scene, lone_card: int) -> Scene:
    """A scene in the middle of a turn, which still may not throw back its lone card."""
    return Scene(scene.hand, scene.pile, False, lone_card, *scene[4:])


def may_take(scene: Scene) -> bool:
    return size_of(scene.pile) > (scene.idle_takes >= IDLE_TAKES_ALLOWED)


def draw(table: Table) -> None:
    seat, bags, state = table.state[TURN], table.bags, table.state
    _put(bags, HAND + seat, joined(hand_of(table, seat), single(table.deck[state[STOCK_TOP]])))
    state[STOCK_TOP] += 1
    table.marks[seat, SPURNED] |= distinct(_get(bags, PILE))
    table.marks[seat, IDLE_TAKES] = 0


def take(table: Table) -> None:
    seat, bags = table.state[TURN], table.bags
    for row in (HAND + seat, KNOWN + seat):
        _put(bags, row, joined(_get(bags, row), _get(bags, PILE)))
    _put(bags, PILE, EMPTY)
    table.marks[seat, IDLE_TAKES] += 1


def play_out(table: Table, ending: Ending) -> None:
    """Lay and discard. With no discard, the same seat plays on from its morto."""
    bags, marks, state = table.bags, table.marks, table.state
    seat, team, hand = state[TURN], state[TURN] % 2, hand_of(table, state[TURN])
    laid, discard = less(hand, ending.hand), single(ending.discard)
    if size_of(laid):
        marks[seat, IDLE_TAKES] = 0
    for suit in range(4):
        table.melds[team, suit] = ending.melds[suit]
    _put(bags, LAID, joined(_get(bags, LAID), laid))
    _put(bags, PILE, joined(_get(bags, PILE), discard))
    _put(bags, KNOWN + seat, less(_get(bags, KNOWN + seat), joined(laid, discard)))
    _put(bags, HAND + seat, kept(ending))
    marks[seat, SPURNED] |= distinct(discard)
    marks[seat, THROWN] |= distinct(discard)

    if not size_of(kept(ending)):
        if marks[team, TOOK_MORTO]:
            state[WENT_OUT], state[OVER] = team, 1
            return
        _put(bags, HAND + seat, _eleven(table.deck, _next_morto(table)))
        marks[team, TOOK_MORTO] = 1
        if ending.discard == NO_CARD:
            return
        marks[seat, FACE_DOWN] = 1
    if state[STOCK_TOP] == state[STOCK_END]:
        if not state[MORTOS]:
            state[OVER] = 1
            return
        state[STOCK_TOP] = _next_morto(table)
        state[STOCK_END] = state[STOCK_TOP] + HAND_SIZE
    state[TURN] = (seat + 1) % state[SEATS]
    marks[state[TURN], FACE_DOWN] = 0


def score(table: Table, team: int) -> int:
    total = table_points(stacks_of(table, team)) + GOING_OUT_BONUS * (table.state[WENT_OUT] == team)
    for seat in range(team, table.state[SEATS], 2):
        total -= MORTO_PENALTY if table.marks[seat, FACE_DOWN] else points_in(hand_of(table, seat))
    return int(total - MORTO_PENALTY * (1 - table.marks[team, TOOK_MORTO]))
