"""Tranca, São Paulo's game: closed buraco in which the 3s have jobs of their own."""

from ..cards import RANKS
from ..ruleset import Rules, points_by_rank

TRANCA = Rules(
    "tranca",
    switches=("clean_to_go_out", "forgive_morto", "opening", "black_three_points"),
    sets=True,
    closed_pile=True,
    clean_to_go_out=False,
    jokers=0,
    long_canastras=False,
    rank_points=points_by_rank({RANKS: 10}),
    special_threes=True,
    black_three_points=100,
    red_three_bonus=100,
    lowest_rank="4",
)
