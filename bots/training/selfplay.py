"""A hand of Hard against Hard. It runs as it stands, and some thirty times faster compiled."""

from typing import NamedTuple

import numpy as np

from bots.mind.engine.bags import NO_CARD
from bots.mind.engine.judge import Choice, new_judge
from bots.mind.engine.network import Weights
from bots.mind.engine.scene import WILL_DRAW, Ending, Scene, time_is_short
from bots.mind.engine.search import best_ending
from bots.mind.engine.taking import after_taking, drawing, promising_ways, taking

from .table import Table, draw, play_out, scene_of, take

BLUR = 12.0
"""How many points off the values are in a turn that explores."""


class Player(NamedTuple):
    """How a team plays."""

    weights: Weights
    pace: int
    greed: float = 0.0
    """How many points too well it likes the pile."""
    exploring: float = 0.0
    """The share of its turns whose values are blurred."""


class Step(NamedTuple):
    """An afterstate that a seat chose. Choosing to draw is one too."""

    seat: int
    scene: Scene
    ending: Ending


def _play_turn(table: Table, seat: int, player: Player, steps: list[Step]) -> None:
    blur = BLUR if np.random.random() < player.exploring else 0.0
    judge, scene = new_judge(player.weights, blur), scene_of(table, seat, player.pace, NO_CARD)
    choice, taken = drawing(judge, scene), scene
    liking = 2 * blur * np.random.standard_normal() + player.greed * (not time_is_short(scene))
    most_merit = choice.merit - liking
    for way in promising_ways(judge, scene):
        plan = taking(scene, best_ending(judge, after_taking(scene, way)))
        if plan.merit > most_merit:
            choice, taken, most_merit = plan, after_taking(scene, way), plan.merit
    scene = taken
    if choice.ending.discard != WILL_DRAW and scene.hand.once & scene.rules.red_threes:
        # It lays only what takes the pile, since its red 3s then bring new cards.
        choice = Choice(Ending(scene.hand, scene.ours, NO_CARD), 0.0, 0.0, 0.0)
    steps.append(Step(seat, scene, choice.ending))
    if choice.ending.discard != WILL_DRAW:
        take(table, seat)
        play_out(table, seat, choice.ending)
    else:
        draw(table, seat)
    # It plans again whenever it has new cards: after a draw, and after picking up a morto.
    while choice.ending.discard < 0 and not table.over[0]:
        scene = scene_of(table, seat, player.pace, scene.lone_card)
        choice = best_ending(new_judge(player.weights, blur), scene)
        steps.append(Step(seat, scene, choice.ending))
        play_out(table, seat, choice.ending)


def play_hand(table: Table, players: tuple[Player, Player]) -> list[Step]:
    """Play a table that has just been dealt to its end."""
    scene = scene_of(table, 0, 0, NO_CARD)
    steps, seat = [Step(0, scene, Ending(scene.hand, scene.ours, NO_CARD))][:0], 0
    while not table.over[0]:
        table.face_down[seat] = False
        _play_turn(table, seat, players[seat % 2], steps)
        seat = (seat + 1) % len(table.hands)
    return steps
