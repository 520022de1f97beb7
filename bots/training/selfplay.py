"""Playing a hand. It runs as it stands, and some thirty times faster compiled."""

from typing import NamedTuple, TypeAlias

import numpy as np

from bots.mind.engine.bags import NO_CARD
from bots.mind.engine.judge import new_judge
from bots.mind.engine.network import Weights
from bots.mind.engine.scene import WILL_DRAW, Ending, Scene, time_is_short
from bots.mind.engine.search import best_ending
from bots.mind.engine.taking import after_taking, drawing, promising_ways, taking

from .table import Table, draw, play_out, scene_of, take
from .thumb import Habits, ending_by_thumb, takes_by_thumb

BLUR = 12.0
"""How many points off the values are in a turn that explores."""
NO_HABITS = Habits(0, 0)


class Player(NamedTuple):
    """A seat plays by its weights, unless it has habits."""

    weights: Weights
    pace: int
    """At the start of the hand."""
    greed: float = 0.0
    """How many points too well it likes the pile."""
    exploring: float = 0.0
    """The share of its turns whose values are blurred."""
    teaches: bool = True
    """Whether the network learns from this seat."""
    habits: Habits = NO_HABITS


Players: TypeAlias = tuple[Player, Player, Player, Player]
"""By seat. Numba compiles once for each length of a tuple, so a game of two names each twice."""


class Step(NamedTuple):
    """An afterstate that a seat chose. Choosing to draw is one too."""

    seat: int
    scene: Scene
    ending: Ending


def _first_step(seat: int, scene: Scene, player: Player, blur: float) -> Step:
    """A coming draw, or a take with the rest of its turn."""
    step = Step(seat, scene, Ending(scene.hand, scene.ours, WILL_DRAW))
    if player.habits.big_pile:
        for taken in takes_by_thumb(scene, player.habits):
            step = Step(seat, taken, ending_by_thumb(taken, player.habits))
        return step
    judge = new_judge(player.weights, blur)
    liking = 2 * blur * np.random.standard_normal() + player.greed * (not time_is_short(scene))
    most_merit = drawing(judge, scene).merit - liking
    for way in promising_ways(judge, scene):
        plan = taking(scene, best_ending(judge, after_taking(scene, way)))
        if plan.merit > most_merit:
            step, most_merit = Step(seat, after_taking(scene, way), plan.ending), plan.merit
    return step


def _play_turn(table: Table, seat: int, player: Player, steps: list[Step]) -> None:
    blur = BLUR if np.random.random() < player.exploring else 0.0
    _, scene, ending = _first_step(seat, scene_of(table, seat, player.pace, NO_CARD), player, blur)
    if ending.discard != WILL_DRAW and scene.hand.once & scene.rules.red_threes:
        # It lays only what takes the pile, since its red 3s then bring new cards.
        ending = Ending(scene.hand, scene.ours, NO_CARD)
    steps.append(Step(seat, scene, ending))
    if ending.discard != WILL_DRAW:
        take(table, seat, ending)
    else:
        draw(table, seat)
    # It plans again whenever it has new cards: after a draw, and after picking up a morto.
    while ending.discard < 0 and not table.over[0]:
        scene = scene_of(table, seat, player.pace, scene.lone_card)
        if player.habits.big_pile:
            ending = ending_by_thumb(scene, player.habits)
        else:
            ending = best_ending(new_judge(player.weights, blur), scene).ending
        steps.append(Step(seat, scene, ending))
        play_out(table, seat, ending)


def play_hand(table: Table, players: Players) -> list[Step]:
    """Play a table that has just been dealt to its end."""
    scene = scene_of(table, 0, 0, NO_CARD)
    steps, seat = [Step(0, scene, Ending(scene.hand, scene.ours, NO_CARD))][:0], 0
    while not table.over[0]:
        table.face_down[seat] = False
        _play_turn(table, seat, players[seat], steps)
        seat = (seat + 1) % len(table.hands)
    return steps
