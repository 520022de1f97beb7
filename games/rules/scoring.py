"""The score of a hand."""

from collections import Counter
from typing import NotRequired, TypedDict

from .position import TEAMS, Position, team_of


class ScoreSheet(TypedDict):
    """One team's lines. Penalties are negative, so the lines add up to `total`."""

    table: int
    canastras: int
    threes: NotRequired[int]
    """Where red 3s go down."""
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
    rules, melds = position.rules, position.melds[team]
    seats = set(range(team, len(position.hands), 2))
    went_out = position.went_out is not None and team_of(position.went_out) == team
    held = (card for seat in seats - position.face_down for card in position.hands[seat])

    table = sum(meld.points for meld in melds)
    canastras = sum(meld.bonus for meld in melds)
    counts = Counter(meld.canastra for meld in melds if meld.canastra)
    threes = red_three_points(position, team)
    going_out = rules.going_out_bonus if went_out else 0
    in_hand = -rules.points_of(held)
    morto = -_morto_cost(position, team, seats & position.face_down)
    sheet = ScoreSheet(
        table=table,
        canastras=canastras,
        going_out=going_out,
        in_hand=in_hand,
        morto=morto,
        total=table + canastras + threes + going_out + in_hand + morto,
        canastra_counts=dict(counts),
        canastra_points={kind: count * rules.bonuses[kind] for kind, count in counts.items()},
    )
    if rules.special_threes:
        sheet["threes"] = threes
    return sheet


def red_three_points(position: Position, team: int) -> int:
    points = len(position.threes[team]) * position.rules.red_three_bonus
    return points if not points or any(meld.canastra for meld in position.melds[team]) else -points


def _morto_cost(position: Position, team: int, face_down: set[int]) -> int:
    rules = position.rules
    if face_down and rules.face_down_morto_counts:
        return sum(rules.points_of(position.hands[seat]) for seat in face_down)
    if position.took_morto[team]:
        return rules.morto_penalty if face_down else 0
    return 0 if rules.forgive_morto and not position.mortos else rules.morto_penalty


def score(position: Position) -> list[int]:
    """Both teams' totals for the hand."""
    return [score_sheet(position, team)["total"] for team in TEAMS]
