"""The score of a hand, and the winner of a match."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from .melds import CANASTRA_BONUS
from .position import TEAMS, Position, team_of

GOING_OUT_BONUS = 100
MORTO_PENALTY = 100
TARGETS = (1500, 2000, 3000, 5000)


class ScoreSheet(TypedDict):
    """One team's lines. Penalties are negative, so the lines add up to `total`."""

    table: int
    canastras: int
    going_out: int
    in_hand: int
    morto: int
    total: int
    canastra_counts: dict[str, int]
    """How many of each kind make up `canastras`."""
    canastra_points: dict[str, int]
    """What each of those kinds earns in all."""


def score_sheet(position: Position, team: int) -> ScoreSheet:
    """The team's score if the hand ended as the table stands."""
    melds = position.melds[team]
    seats = set(range(team, len(position.hands), 2))
    went_out = position.went_out is not None and team_of(position.went_out) == team
    has_morto = position.took_morto[team] and not seats & position.face_down
    none_to_take = not position.took_morto[team] and not position.mortos
    held = (card for seat in seats - position.face_down for card in position.hands[seat])

    table = sum(meld.points for meld in melds)
    canastras = sum(meld.bonus for meld in melds)
    counts = Counter(meld.canastra for meld in melds if meld.canastra)
    going_out = GOING_OUT_BONUS if went_out else 0
    in_hand = -position.rules.points_of(held)
    morto = 0 if has_morto or (none_to_take and position.rules.forgive_morto) else -MORTO_PENALTY
    return ScoreSheet(
        table=table,
        canastras=canastras,
        going_out=going_out,
        in_hand=in_hand,
        morto=morto,
        total=table + canastras + going_out + in_hand + morto,
        canastra_counts=dict(counts),
        canastra_points={kind: count * CANASTRA_BONUS[kind] for kind, count in counts.items()},
    )


def score(position: Position) -> list[int]:
    """Both teams' totals for the hand."""
    return [score_sheet(position, team)["total"] for team in TEAMS]


def match_winner(totals: Sequence[int], target: int) -> int | None:
    """The team that has won with these totals at the end of a hand, if either has."""
    if max(totals) < target or totals[0] == totals[1]:
        return None
    return 0 if totals[0] > totals[1] else 1
