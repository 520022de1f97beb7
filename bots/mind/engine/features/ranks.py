"""An afterstate seen by rank, for the games with sets. The twelve ranks share their rows."""

from games.rules import OPEN

from ..bags import NAMES, Bag, by_rank, joined, size_of, wilds_in
from ..melds import SETS, Melds
from ..scene import Scene
from ..set_laying import outside_sequences, use_in_sets
from ..sets import ROUND, SET_LENGTH, SET_RANKS, SET_WILD, set_at, sets_points
from .shared import MOMENT_SLOTS, NO_TALLY, Tally, first_rows, moment_of
from .suits import SUIT_SLOTS

_EACH_RANK = [260, 312, 192, 240]
SET_SLOTS = [1, *_EACH_RANK, *MOMENT_SLOTS, 28]
"""How many categories each kind of slot has. The first stands for a game without sets."""
_FIRST_ROWS = first_rows(SET_SLOTS, start=sum(SUIT_SLOTS))
GROUP_SLOTS = len(SUIT_SLOTS)
"""The sets fill as many slots as a suit, so that one encoder reads both."""

_STATE = [
    length and min(length, 8) - 2 + 6 * bool(wild)
    for length, wild in zip(SET_LENGTH, SET_WILD, strict=True)
]
_POINTS = [OPEN.points[NAMES[rank]] for rank in SET_RANKS]
_DEARNESS = [sorted(set(_POINTS)).index(points) for points in _POINTS]


def describe_sets(scene: Scene, hand: Bag, melds: Melds, pile: Bag, rows: list[int]) -> Tally:
    """Append the rows for the sets, given the hand, our melds and the pile after the turn."""
    if not scene.rules.sets:
        rows.extend([_FIRST_ROWS[0]] * GROUP_SLOTS)
        return NO_TALLY
    in_hand, outside = by_rank(hand), by_rank(outside_sequences(hand, melds))
    in_pile, in_unseen = by_rank(pile), by_rank(scene.unseen)
    with_partner = by_rank(scene.partner.known)
    with_them = by_rank(joined(scene.follower.known, scene.leader.known))
    for slot in range(ROUND):
        digit = 4 * SET_RANKS[slot]
        held, spare, piled = in_hand >> digit & 15, outside >> digit & 15, in_pile >> digit & 15
        unseen, partner = in_unseen >> digit & 15, with_partner >> digit & 15
        known = with_them >> digit & 15
        ours, theirs = _STATE[set_at(melds[SETS], slot)], _STATE[set_at(scene.theirs[SETS], slot)]
        our_hopes = 20 * ours + 5 * min(3, held) + min(4, unseen + piled + partner)
        their_hopes = 24 * theirs + 8 * min(2, held) + 2 * min(3, unseen + known) + (piled > 0)
        laid = 2 * (ours > 0) + (theirs > 0)
        prize = 48 * min(3, piled) + 12 * min(3, known) + 3 * laid + min(2, held)
        holding = 16 * min(4, held) + 4 * min(3, spare) + 2 * (ours > 0) + (partner > 0)
        rows.append(_FIRST_ROWS[1] + our_hopes)
        rows.append(_FIRST_ROWS[2] + their_hopes)
        rows.append(_FIRST_ROWS[3] + prize)
        rows.append(_FIRST_ROWS[4] + 80 * _DEARNESS[slot] + holding)
    for slot, category in enumerate(moment_of(scene)):
        rows.append(_FIRST_ROWS[5 + slot] + category)
    rows.append(_FIRST_ROWS[9] + 4 * min(6, wilds_in(hand)) + min(3, size_of(pile) // 4))

    placed, paired = use_in_sets(outside, melds[SETS])
    our_points = sets_points(melds[SETS], scene.rules.joker_points)
    their_points = sets_points(scene.theirs[SETS], scene.rules.joker_points)
    return Tally(our_points, their_points, -placed, paired, 0, 0)
