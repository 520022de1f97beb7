"""A vulnerable team's first lay, which may take several melds to be worth enough."""

from .bags import wilds_in
from .laying import Layout
from .scene import Scene, opens
from .set_laying import next_layouts

MOST_OPENINGS, MOST_VISITS, MOST_WILDS = 6, 80, 4


def _spending(scene: Scene, start: Layout, wilds: int) -> list[Layout]:
    """The openings that spend just so many wilds, each stopping as soon as it is enough."""
    ways, waiting, seen = [start][:0], [(start, 0)], [start.melds][:0]
    to_keep = wilds_in(start.hand) - wilds
    while waiting and len(seen) < MOST_VISITS and len(ways) < MOST_OPENINGS:
        layout, first_group = waiting.pop()
        if layout.melds in seen:
            continue
        seen.append(layout.melds)
        if opens(scene, layout.melds):
            if wilds_in(layout.hand) == to_keep:
                ways.append(Layout(layout.hand, layout.melds, 0))
            continue
        for group in range(scene.rules.groups - 1, first_group - 1, -1):
            for after in next_layouts(scene.rules, layout, group, True)[::-1]:
                if wilds_in(after.hand) >= to_keep:
                    waiting.append((after, group))
    return ways


def ways_to_open(scene: Scene, start: Layout) -> list[Layout]:
    """Some ways to lay on until the melds are worth enough, with few wilds."""
    ways = _spending(scene, start, 0)
    for wilds in range(1, 1 + min(MOST_WILDS, wilds_in(start.hand))):
        if wilds == 1 or not ways:
            ways += _spending(scene, start, wilds)
    return ways
