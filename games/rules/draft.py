"""An opening in the making. A person builds it meld by meld, but it is played as one move.

A draft is no part of the hand: nobody else sees it, and dropping it leaves the position as it was.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from .laying import laid_down
from .moves import Add, Lay, Move, Take, lay_all
from .position import UNSEEN, Position, put
from .refusals import IllegalMoveError, Reason
from .view import View, view_of


class Draft(NamedTuple):
    position: Position
    """As if its melds were down. The buried cards of a closed pile are in the hand, `UNSEEN`."""
    points: int
    move: Move | None
    """The move that plays it, once it is worth enough."""

    def view(self) -> View:
        """For its maker. The buried cards stay in the pile, and none of them shows."""
        hand, seat = self.position.hand, self.position.turn
        view = view_of(self.position, seat)
        view["hand"] = [card for card in hand if card != UNSEEN]
        view["hand_sizes"][seat] = len(view["hand"])
        view["pile_size"] += hand.count(UNSEEN)
        return view


def without_opening(position: Position) -> Position:
    """The position in which the first step of a draft is tried."""
    return replace(position, vulnerable=(False, False), before=None)


def draft_of(position: Position, steps: Iterable[Move]) -> Draft:
    """The steps are lays and adds. Before the draw, the first is a take of the closed pile."""
    due = position.opening_due(position.team)
    if not due:
        raise IllegalMoveError(Reason.NOT_AN_OPENING)
    trial = without_opening(position)
    for step in steps:
        trial = _after_step(trial, step)
    melds = trial.melds[trial.team]
    points = sum(meld.points for meld in melds)
    if points < due:
        return Draft(trial, points, None)
    laying = lay_all([meld.cards for meld in melds])
    return Draft(trial, points, Take(laying) if position.phase == "draw" else laying)


def _after_step(trial: Position, step: Move) -> Position:
    match step, trial.phase:
        case Lay() | Add() as laying, "play":
            pile = trial.pile
        case Take(Lay() as laying), "draw" if trial.rules.closed_pile and trial.pile:
            trial, pile = replace(trial, pile=(UNSEEN,) * len(trial.pile[1:]) + trial.pile[-1:]), ()
        case _, "play":
            raise IllegalMoveError(Reason.OPENING_TOO_SMALL)
        case _:
            raise IllegalMoveError(Reason.DRAW_FIRST)
    hand, melds = laid_down(trial, laying)
    hands, all_melds = put(trial.hands, trial.turn, hand), put(trial.melds, trial.team, melds)
    lone_card = None if trial.lone_card in laying.cards else trial.lone_card
    log = ()  # A draft is offered no redraw.
    return replace(
        trial, hands=hands, melds=all_melds, pile=pile, phase="play", lone_card=lone_card, log=log
    )
