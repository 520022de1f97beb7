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


def after_a_take(dragging: float, pile: int, idle: bool) -> float:
    """Of an open pile of so many cards. It is `idle` if nothing was laid."""
    sign = (SWAP if pile == 1 else IDLE_TAKE) if idle else USEFUL_TAKE
    return min(LONGEST_GRUDGE, dragging + sign)


def after_a_draw(dragging: float, pile: int) -> float:
    says_little = pile < WORTH_GRABBING and dragging > BENEFIT_OF_DOUBT
    return max(-MOST_CREDIT, dragging + (SMALL_PASS if says_little else PASS)) if pile else dragging


def slowed(pace: int, dragging: float) -> int:
    return max(PATIENT, pace - int(max(0.0, dragging - BENEFIT_OF_DOUBT)))


def pace_against(log: Sequence[Played], team: int, rules: Rules) -> int:
    """The pace that answers this team's play so far."""
    dragging, pile = 0.0, rules.turned_up
    for played, following in pairwise(log):
        if team_of(played.seat) == team and played.taken:
            dragging = after_a_take(
                dragging, len(played.taken), isinstance(following.move, Discard)
            )
        elif team_of(played.seat) == team and isinstance(played.move, Draw):
            dragging = after_a_draw(dragging, pile)
        pile = 0 if played.taken else pile + isinstance(played.move, Discard)
    return slowed(first_pace(rules), dragging)
