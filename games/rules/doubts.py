"""What cannot be, in a hand that was counted at a real table."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from .cards import RED_THREES
from .melds import CANASTRA_KINDS, CANASTRA_LENGTH
from .ruleset import Rules
from .scoring import Count, Morto

CLEAN_KINDS = CANASTRA_KINDS[CANASTRA_KINDS.index("clean") :]


class Doubt(StrEnum):
    BOTH_OUT = "both_out"
    TOO_MANY_THREES = "too_many_threes"
    TOO_MANY_CARDS = "too_many_cards"
    NO_CARDS = "no_cards"
    # Of one team.
    OUT_WITHOUT_MORTO = "out_without_morto"
    OUT_WITHOUT_CANASTRA = "out_without_canastra"
    OUT_WITHOUT_CLEAN = "out_without_clean"
    OUT_WITH_CARDS = "out_with_cards"
    CANASTRAS_UNCOUNTED = "canastras_uncounted"


def doubts_of(counts: Sequence[Count], rules: Rules, seats: int) -> list[tuple[Doubt, int | None]]:
    """Each with its team, if it is about one."""
    points = sum(count.table + count.in_hand for count in counts)
    shared = {
        Doubt.BOTH_OUT: all(count.went_out for count in counts),
        Doubt.TOO_MANY_THREES: sum(count.threes for count in counts) > red_threes_in(rules),
        Doubt.TOO_MANY_CARDS: points > rules.points_of(rules.deck),
        Doubt.NO_CARDS: not points,
    }
    found: list[tuple[Doubt, int | None]] = [(each, None) for each in shared if shared[each]]
    for team, count in enumerate(counts):
        found += [(doubt, team) for doubt in _of_one_team(count, rules, seats)]
    return found


def red_threes_in(rules: Rules) -> int:
    return sum(card in RED_THREES for card in rules.deck)


def _of_one_team(count: Count, rules: Rules, seats: int) -> Iterator[Doubt]:
    canastras = sum(count.canastras.values())
    if count.went_out:
        if count.morto in (Morto.MISSED, Morto.GONE):
            yield Doubt.OUT_WITHOUT_MORTO
        if not canastras:
            yield Doubt.OUT_WITHOUT_CANASTRA
        elif rules.clean_to_go_out and not any(map(count.canastras.get, CLEAN_KINDS)):
            yield Doubt.OUT_WITHOUT_CLEAN
        if seats == 2 and count.in_hand:
            yield Doubt.OUT_WITH_CARDS
    if count.table < canastras * CANASTRA_LENGTH * min(rules.points.values()):
        yield Doubt.CANASTRAS_UNCOUNTED
