"""Looking for a way to empty the hand, which often leads through plays that are bad alone."""

from .bags import TWOS, count_in, size_of
from .laying import Layout
from .manners import spoils_a_run
from .melds import SETS
from .scene import Scene, may_stop_at
from .set_laying import deadwood_of, hopes_of_sets, next_layouts

MOST_VISITS = 120
MOST_WAYS = 6
HOPELESS = 4
"""Deadwood is an estimate, so the search gives up only well above the one card to discard."""


def _stranded(scene: Scene, layout: Layout, groups_done: int) -> int:
    """The plain cards that have no place left once the first so many groups are done with."""
    cards = ~TWOS & (1 << 13 * min(4, groups_done)) - 1
    if scene.rules.set_ranks and groups_done <= SETS:
        cards &= ~hopes_of_sets(scene.rules.set_ranks, layout.hand, layout.melds[SETS])
    return count_in(layout.hand, cards)


def ways_to_run_out(scene: Scene) -> list[Layout]:
    """Some legal layouts that leave one card or none.

    A depth-first search clears the plain cards, with a stage for each suit and one for the sets.
    Then it goes round again to find room for the wilds.
    """
    start, groups = Layout(scene.hand, scene.ours, 0), scene.rules.groups
    ways, waiting, seen = [start][:0], [(start, 0)], [(scene.ours, -1)]
    if not scene.we_took_morto and not scene.mortos:
        return ways
    while waiting and len(seen) < MOST_VISITS and len(ways) < MOST_WAYS:
        layout, stage = waiting.pop()
        if (layout.melds, stage) in seen:
            continue
        seen.append((layout.melds, stage))
        if stage == 2 * groups or not size_of(layout.hand):
            if size_of(layout.hand) <= 1 and may_stop_at(scene, layout.hand, layout.melds):
                ways.append(layout)
            continue
        if deadwood_of(scene.rules, layout.hand, layout.melds) >= HOPELESS:
            continue
        if _stranded(scene, layout, stage + 1) <= 1:
            waiting.append((layout, stage + 1))
        plain = count_in(layout.hand, ~TWOS)
        followers = next_layouts(scene.rules, layout, stage % groups, True)
        while followers:
            follower = followers.pop()
            useful = stage >= groups or count_in(follower.hand, ~TWOS) < plain
            if useful and (scene.we_took_morto or not spoils_a_run(scene, follower.melds)):
                waiting.append((follower, stage))
    return ways
