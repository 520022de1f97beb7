"""Luck, as measured: how each seat's cards compared with the others that could have come.

A deal, a draw and a morto are each valued beside the alternatives, by the same network and in the
same position. So luck averages nothing, however anyone plays and whatever the network gets wrong.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean
from typing import TypedDict

from bots.mind.hard import Analysis
from bots.mind.strategy import view_in
from games.rules import Cards, Draw, Position
from games.rules.position import put

OTHER_HANDS = 24
"""How many a deal or a morto is set beside."""


class Luck(TypedDict):
    """In points of the hand's score difference, for the seat's team."""

    dealt: int
    """By its first hand, and a morto."""
    drawn: int


def luck_of(positions: Sequence[Position], seat: int) -> Luck:
    start = positions[0]
    dealt, drawn = _of_hand(start, seat, start.hands[seat], sum(start.hands, _undealt(start))), 0.0
    for before, after in pairwise(positions):
        if before.turn == seat and after.log[-1].move == Draw():
            drawn += _of_draw(before)
        elif before.turn == seat and after.log[-1].won_morto and not after.over:
            dealt += _of_hand(after, seat, before.mortos[0], _undealt(before))
    return Luck(dealt=round(dealt), drawn=round(drawn))


def _undealt(position: Position) -> Cards:
    return sum(position.mortos, position.stock)


def _of_draw(position: Position) -> float:
    cards = _undealt(position)
    kinds = sorted(set(cards))
    prospects = Analysis(view_in(position), brisk=True).prospects([(card,) for card in kinds])
    value = dict(zip(kinds, prospects, strict=True))
    return value[position.stock[0]] - fmean(map(value.__getitem__, cards))


def _of_hand(position: Position, seat: int, hand: Cards, cards: Cards) -> float:
    chance, hands = random.Random(0), put(position.hands, seat, hand)
    others = [tuple(chance.sample(sorted(cards), len(hand))) for _ in range(OTHER_HANDS)]
    to_draw = replace(position, hands=hands, turn=seat, phase="draw", face_down=frozenset())
    analysis = Analysis(view_in(to_draw), brisk=True)
    own, *prospects = analysis.prospects([hand, *others], whole_hands=True)
    return own - fmean(prospects)
