"""What belongs to no suit or set: the race to go out, the sizes, the wilds and the rules."""

from ..bags import NO_CARD, size_of, wilds_in
from ..scene import (
    CHARGES,
    Ending,
    Other,
    Scene,
    cards_in_mortos,
    has_canastra_to_go_out,
    kept,
    pile_after,
    runs_out,
    wins_morto,
)
from ..set_laying import deadwood
from ..values import points_in
from .company import APPETITES, company_of
from .exposure import RISKS, exposure
from .shared import Tally, first_rows
from .threes import THREES_SLOTS, describe_threes

TABLE_SLOTS = [
    *(8, 72, 12, 32, 72, 72, 72, 40, 12, 15, 21, 13, 72, 72, 72, 16, 72, 72, 32, 48, 34),
    *(12 * len(CHARGES), 16, 15, 16, 8 * RISKS, 8 * RISKS, 4 * RISKS),
    *THREES_SLOTS,
    *(3 * (APPETITES + 1), 8 * APPETITES),
]
"""How many categories each slot has. A new slot goes last, and then older weights still load."""
_FIRST_ROWS = first_rows(TABLE_SLOTS)
_DEAR_JOKER = 50


def _bucket(size: int) -> int:
    """Exact up to 12, then coarser, up to 23."""
    return size if size < 12 else min(23, 6 + size // 2)


def _hand_size(other: Other) -> int:
    return 0 if other.face_down else _bucket(other.cards)


def describe_table(scene: Scene, ending: Ending, tally: Tally, rows: list[int]) -> None:
    """Append the rows that belong to no group; `tally` is the sum over the five."""
    hand, pile, four = kept(ending), pile_after(scene, ending), int(scene.seats == 4)
    new_morto = wins_morto(scene, ending)
    will_draw = ending.discard < 0 and not runs_out(ending)
    moment = 3 if will_draw else new_morto + (ending.discard == NO_CARD)
    mortos, stock = scene.mortos - new_morto, scene.stock
    to_draw = stock + cards_in_mortos(scene, mortos)
    took, ready = scene.we_took_morto or new_morto, has_canastra_to_go_out(scene, ending.melds)
    they_took, they_are_ready = scene.they_took_morto, has_canastra_to_go_out(scene, scene.theirs)
    our_stage, their_stage = took + (took and ready), they_took + (they_took and they_are_ready)
    wilds, follower = tally.twos + hand.jokers, scene.follower
    hidden = follower.cards - size_of(follower.known)
    idle_takes = scene.idle_takes + 1 if scene.idle_take and ending.melds == scene.ours else 0
    rules, pile_size = scene.rules, min(7, (size_of(pile) + 1) // 3)
    plain_risk, wild_risk, spurned = exposure(scene, ending.discard)
    categories = (
        4 * four + moment,
        36 * four + min(35, to_draw if to_draw < 16 else 12 + to_draw // 4),
        4 * min(2, mortos) + (stock >= 3) + (stock >= 8) + (stock >= 20),
        16 * four + 8 * took + 4 * they_took + 2 * ready + they_are_ready,
        24 * our_stage + _bucket(size_of(hand)),
        24 * our_stage + _bucket(tally.loose),
        24 * our_stage + _bucket(deadwood(tally.loose, tally.mendable, wilds)),
        20 * four + min(19, _bucket(size_of(pile))),
        3 * min(3, wilds_in(pile)) + min(2, pile.jokers),
        5 * our_stage + hand.jokers,
        7 * our_stage + min(6, wilds),
        wilds_in(scene.unseen),
        24 * their_stage + _hand_size(follower),
        24 * our_stage + _hand_size(scene.partner),
        24 * their_stage + _hand_size(scene.leader),
        4 * min(3, wilds_in(follower.known)) + min(3, wilds_in(scene.partner.known)),
        24 * their_stage + _bucket(tally.their_loose),
        24 * their_stage + _bucket(max(0, hidden)),
        8 * min(3, idle_takes) + 2 * min(3, follower.idle_takes) + (size_of(pile) == 1),
        16 * their_stage + min(15, points_in(hand, rules.values) // 20),
        17 * four + 8 + max(-8, min(8, (size_of(hand) - follower.cards) // 2)),
        12 * scene.pace + 6 * four + 3 * rules.sets + our_stage,
        8 * rules.clean_to_go_out + 4 * rules.sets + 2 * ready + they_are_ready,
        5 * (0 if not rules.jokers else 1 + (rules.values.joker >= _DEAR_JOKER)) + hand.jokers,
        8 * rules.forgive_morto + 4 * (mortos == 0) + 2 * took + they_took,
        8 * plain_risk + pile_size,
        8 * wild_risk + pile_size,
        4 * plain_risk + spurned,
    )
    partners_appetite, their_appetite = company_of(scene)
    company = 3 * partners_appetite + our_stage, 8 * their_appetite + pile_size
    threes = describe_threes(scene, ending, pile_size)
    for slot, category in enumerate(categories + threes + company):
        rows.append(_FIRST_ROWS[slot] + category)
