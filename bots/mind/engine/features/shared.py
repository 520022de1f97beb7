"""What the descriptions of the suits and of the sets have in common."""

from itertools import accumulate
from typing import NamedTuple

from ..scene import CHARGES, Scene, cards_to_draw, has_canastra_to_go_out

MOMENT_SLOTS = [30, 16, 40, 4 * len(CHARGES)]


class Tally(NamedTuple):
    """Figures of one group that add up over the five."""

    our_points: int
    """On the table, with each sequence that needs no wild laid. The network predicts the rest."""
    their_points: int
    loose: int
    mendable: int
    twos: int
    their_loose: int


NO_TALLY = Tally(0, 0, 0, 0, 0, 0)


def added(tally: Tally, more: Tally) -> Tally:
    return Tally(
        tally.our_points + more.our_points,
        tally.their_points + more.their_points,
        tally.loose + more.loose,
        tally.mendable + more.mendable,
        tally.twos + more.twos,
        tally.their_loose + more.their_loose,
    )


def first_rows(slots: list[int], start: int = 0) -> list[int]:
    """Where each slot's rows begin, given how many categories each has."""
    return list(accumulate(slots[:-1], initial=start))


def moment_of(scene: Scene) -> tuple[int, int, int, int]:
    """How late it is, and in what game. It bears on every group."""
    four, to_draw = int(scene.seats == 4), cards_to_draw(scene)
    race = 2 * scene.we_took_morto + scene.they_took_morto
    return (
        15 * four + min(14, to_draw // 2 if to_draw < 8 else 3 + to_draw // 8),
        8 * four + 2 * race + has_canastra_to_go_out(scene, scene.theirs),
        20 * four + min(19, scene.follower.cards // 2),
        4 * scene.pace + 2 * scene.rules.sets + scene.rules.clean_to_go_out,
    )
