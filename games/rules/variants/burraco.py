"""Italian burraco, as the clubs play it."""

from ..ruleset import Rules, points_by_rank

BURRACO = Rules(
    "burraco",
    switches=("clean_to_go_out",),
    targets=(1005, 1505, 2005),
    usual_target=2005,
    sets=True,
    clean_to_go_out=False,
    joker_points=30,
    throw_back=False,
    long_canastras=False,
    turned_up=1,
    rank_points=points_by_rank({"2": 20, "A": 15, "89TJQK": 10, "34567": 5}),
    ace_at_both_ends=False,
    wild_stays=True,
    second_sets=False,
    bonuses={"dirty": 100, "semi_clean": 150, "clean": 200},
    twin_frees_lone_card=True,
    out_by_discard=True,
    dead_stock=2,
    morto_becomes_stock=False,
    face_down_morto_counts=True,
    terms="italian",
)
