"""Hard never starts dragging, and may answer in kind.

The way to the biggest score in open 1 vs 1 is to hoard cards while the stock stands still, and that
is no fun to play against. So Hard pays a charge for each turn that it takes, which is an input of
its network. It starts brisk, and lowers the charge only as far as an opponent grabs or stalls.
"""

from collections.abc import Sequence
from itertools import pairwise

from games.rules import Discard, Draw, Played, team_of

from .scene import PATIENT

BRISK = 2
"""The pace at which every hand begins: an index of `scene.CHARGES`."""
IDLE_TAKE, USEFUL_TAKE, PASS = 1.0, 0.3, -0.6
"""How much each of an opponent's turns suggests that they drag."""
BENEFIT_OF_DOUBT, LONGEST_GRUDGE = 1.0, 6.0


def pace_against(log: Sequence[Played], team: int) -> int:
    """The pace that answers this team's play so far."""
    dragging = 0.0
    for played, following in pairwise(log):
        if team_of(played.seat) != team:
            continue
        if played.taken:
            dragging += IDLE_TAKE if isinstance(following.move, Discard) else USEFUL_TAKE
        elif isinstance(played.move, Draw) and played is not log[0]:
            dragging += PASS
        dragging = min(LONGEST_GRUDGE, max(0.0, dragging))
    return max(PATIENT, BRISK - int(max(0.0, dragging - BENEFIT_OF_DOUBT)))
