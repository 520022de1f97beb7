"""The score of a hand, from a position or from what was counted at a real table."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, NotRequired, TypedDict

from .position import TEAMS, Position, team_of
from .ruleset import Rules


class Morto(StrEnum):
    TAKEN = "taken"
    FACE_DOWN = "face_down"
    """Won by a discard, and the hand ended before it was picked up."""
    MISSED = "missed"
    GONE = "gone"
    """Missed, with none left to take."""


class Count(NamedTuple):
    """What lies before one team when a hand ends."""

    canastras: Mapping[str, int]
    """How many of each kind."""
    table: int
    """The value of its melds' cards."""
    in_hand: int
    threes: int = 0
    """How many red 3s are down."""
    went_out: bool = False
    morto: Morto = Morto.TAKEN
    face_down: int = 0
    """The value of a morto that is face down."""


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
    return add_up(_count(position, team), position.rules)


def add_up(count: Count, rules: Rules) -> ScoreSheet:
    counts = {kind: number for kind, number in count.canastras.items() if number}
    points = {kind: number * rules.bonuses[kind] for kind, number in counts.items()}
    canastras, threes = sum(points.values()), _threes(count.threes, bool(counts), rules)
    going_out, morto = rules.going_out_bonus if count.went_out else 0, -_morto_cost(count, rules)
    sheet = ScoreSheet(
        table=count.table,
        canastras=canastras,
        going_out=going_out,
        in_hand=-count.in_hand,
        morto=morto,
        total=count.table + canastras + threes + going_out - count.in_hand + morto,
        canastra_counts=counts,
        canastra_points=points,
    )
    if rules.special_threes:
        sheet["threes"] = threes
    return sheet


def red_three_points(position: Position, team: int) -> int:
    has_canastra = any(meld.canastra for meld in position.melds[team])
    return _threes(len(position.threes[team]), has_canastra, position.rules)


def score(position: Position) -> list[int]:
    """Both teams' totals for the hand."""
    return [score_sheet(position, team)["total"] for team in TEAMS]


def _count(position: Position, team: int) -> Count:
    rules, melds = position.rules, position.melds[team]
    seats = set(range(team, len(position.hands), 2))
    face_down = seats & position.face_down
    if position.took_morto[team]:
        morto = Morto.FACE_DOWN if face_down else Morto.TAKEN
    else:
        morto = Morto.MISSED if position.mortos else Morto.GONE
    # Elsewhere its cards do not count, and a position rebuilt from a view has not seen them.
    counted = face_down if rules.face_down_morto_counts else ()
    return Count(
        Counter(meld.canastra for meld in melds if meld.canastra),
        sum(meld.points for meld in melds),
        sum(rules.points_of(position.hands[seat]) for seat in seats - face_down),
        len(position.threes[team]),
        position.went_out is not None and team_of(position.went_out) == team,
        morto,
        sum(rules.points_of(position.hands[seat]) for seat in counted),
    )


def _threes(number: int, has_canastra: bool, rules: Rules) -> int:
    return number * rules.red_three_bonus * (1 if has_canastra else -1)


def _morto_cost(count: Count, rules: Rules) -> int:
    if count.morto == Morto.FACE_DOWN and rules.face_down_morto_counts:
        return count.face_down
    is_forgiven = count.morto == Morto.GONE and rules.forgive_morto
    return 0 if count.morto == Morto.TAKEN or is_forgiven else rules.morto_penalty
