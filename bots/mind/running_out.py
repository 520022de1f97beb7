"""Looking for a way to empty the hand, which often leads through plays that are bad alone."""

from .bags import TWOS, among, size_of
from .laying import Layout, deadwood_of, next_layouts
from .manners import spoils_a_run
from .scene import Scene, may_run_out

MOST_VISITS = 120
MOST_WAYS = 6
HOPELESS = 4
"""Deadwood is an estimate, so the search gives up only well above the one card to discard."""


def _plain_cards(layout: Layout, suits: int) -> int:
    """The cards other than wilds that are left in the first so many suits."""
    return among(layout.hand, ~TWOS & (1 << 13 * suits) - 1)


def ways_to_run_out(scene: Scene) -> list[Layout]:
    """Some legal layouts that leave one card or none.

    A depth-first search clears the plain cards suit by suit (stages 0 to 3), then goes round
    again to find room for the wilds (stages 4 to 7).
    """
    start = Layout(scene.hand, scene.ours, 0)
    ways, waiting, seen = [start][:0], [(start, 0)], [(scene.ours, -1)]
    if not scene.we_took_morto and not scene.mortos:
        return ways
    while waiting and len(seen) < MOST_VISITS and len(ways) < MOST_WAYS:
        layout, stage = waiting.pop()
        if (layout.melds, stage) in seen:
            continue
        seen.append((layout.melds, stage))
        if stage == 8 or not size_of(layout.hand):
            if size_of(layout.hand) <= 1 and may_run_out(scene, layout.melds):
                ways.append(layout)
            continue
        if deadwood_of(layout.hand, layout.melds) >= HOPELESS:
            continue
        passed_over = _plain_cards(layout, min(stage + 1, 4))
        if passed_over <= 1:
            waiting.append((layout, stage + 1))
        if stage < 4 and passed_over == _plain_cards(layout, stage):
            continue
        followers = next_layouts(layout, stage % 4, True)
        while followers:
            follower = followers.pop()
            useful = stage >= 4 or _plain_cards(follower, 4) < _plain_cards(layout, 4)
            if useful and (scene.we_took_morto or not spoils_a_run(scene, follower.melds)):
                waiting.append((follower, stage))
    return ways
