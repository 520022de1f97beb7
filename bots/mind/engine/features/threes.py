"""The 3s, in a game where they have jobs of their own."""

from ..bags import count_in
from ..melds import has_canastra
from ..scene import Ending, Scene, kept, they_could_go_out

THREES_SLOTS = [21, 21, 41, 49]
"""How many categories each slot has. The first of each stands for a game without such 3s."""


def _our_red_threes(scene: Scene) -> int:
    """Those still in the hand go down as soon as it has drawn."""
    return scene.our_threes + count_in(scene.hand, scene.rules.red_threes)


def banked_threes(scene: Scene) -> int:
    """The lead in red 3s, were both teams to make a canastra. The network predicts the rest."""
    return scene.rules.red_three_bonus * (_our_red_threes(scene) - scene.their_threes)


def describe_threes(scene: Scene, ending: Ending, pile_size: int) -> tuple[int, int, int, int]:
    """Each team's red 3s; what the black 3s kept may cost; and what they can lock."""
    rules = scene.rules
    if not rules.never_melded:
        return 0, 0, 0, 0
    black = rules.never_melded & ~rules.red_threes
    held, late = count_in(kept(ending), black), scene.we_took_morto or scene.they_took_morto
    danger = late + they_could_go_out(scene, 99) + they_could_go_out(scene, 4)
    locks = ending.discard >= 0 and black >> ending.discard & 1 == 1
    return (
        1 + 4 * _our_red_threes(scene) + 2 * late + has_canastra(ending.melds),
        1 + 4 * scene.their_threes + 2 * late + has_canastra(scene.theirs),
        1 + 8 * held + 2 * danger + (rules.values.black_three_extra > 0),
        1 + 6 * pile_size + 2 * min(2, held) + locks,
    )
