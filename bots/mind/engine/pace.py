"""Hard never starts dragging, and may answer in kind.

The way to the biggest score in open 1 vs 1 is to hoard cards while the stock stands still, and that
is no fun to play against. So Hard pays a charge for each turn that it takes, which is an input of
its network. It starts brisk, and lowers the charge only as far as an opponent grabs or stalls.
"""

from collections.abc import Sequence
from itertools import pairwise

from games.rules import Discard, Draw, Played, Rules, team_of

from .scene import PATIENT

STEADY, BRISK = 2, 3
"""Paces, like `PATIENT`: indexes of `scene.CHARGES`."""
SWAP, IDLE_TAKE, USEFUL_TAKE, PASS = 4.0, 2.5, 0.3, -1.1
"""How much each of an opponent's turns suggests that they drag. A swap takes a lone card."""
WORTH_GRABBING, SMALL_PASS = 3, -0.4
"""Once they have dragged, passing a pile of fewer cards says little. But it must say something,
or Hard could keep the pile small and never learn that they have stopped."""
MOST_CREDIT, BENEFIT_OF_DOUBT, LONGEST_GRUDGE = 25.0, 3.5, 20.0


def first_pace(rules: Rules) -> int:
    """A hand with a closed pile is short by itself, if any canastra lets a team go out."""
    return STEADY if rules.closed_pile and not rules.clean_to_go_out else BRISK


def pace_against(log: Sequence[Played], team: int, rules: Rules) -> int:
    """The pace that answers this team's play so far."""
    dragging, pile = 0.0, rules.turned_up
    for played, following in pairwise(log):
        pile = 0 if played.taken else pile + isinstance(played.move, Discard)
        if team_of(played.seat) != team:
            continue
        if played.taken and isinstance(following.move, Discard):
            dragging += SWAP if len(played.taken) == 1 else IDLE_TAKE
        elif played.taken:
            dragging += USEFUL_TAKE
        elif isinstance(played.move, Draw) and pile:
            says_little = pile < WORTH_GRABBING and dragging > BENEFIT_OF_DOUBT
            dragging += SMALL_PASS if says_little else PASS
        dragging = min(LONGEST_GRUDGE, max(-MOST_CREDIT, dragging))
    return max(PATIENT, first_pace(rules) - int(max(0.0, dragging - BENEFIT_OF_DOUBT)))
