"""An afterstate seen by rank, for the games with sets. The twelve ranks share their rows."""

from ..bags import Bag, by_rank, joined, size_of, wilds_in
from ..melds import SETS, Melds
from ..scene import Scene
from ..set_laying import outside_sequences, use_in_sets
from ..sets import ROUND, SET_LENGTH, SET_RANKS, SET_WILD, set_at, sets_points
from ..values import RANK_POINTS
from .shared import MOMENT_SLOTS, NO_TALLY, Tally, first_rows, moment_of
from .suits import SUIT_SLOTS

_EACH_RANK = [260, 312, 192, 240]
SET_SLOTS = [1, *_EACH_RANK, *MOMENT_SLOTS, 28]
"""How many categories each kind of slot has. The first stands for a game without sets."""
_FIRST_ROWS = first_rows(SET_SLOTS, start=sum(SUIT_SLOTS))
_SLOTS_FILLED = len(SUIT_SLOTS)
"""As many as a suit fills, so that one encoder reads both."""

_STATE = [
    length and min(length, 8) - 2 + 6 * bool(wild)
    for length, wild in zip(SET_LENGTH, SET_WILD, strict=True)
]
_DEARNESS = [
    [(points[rank] > 5) + (points[rank] > 10) for rank in SET_RANKS] for points in RANK_POINTS
]
"""By book and slot."""


def describe_sets(scene: Scene, hand: Bag, melds: Melds, pile: Bag, rows: list[int]) -> Tally:
    """Append the rows for the sets, given the hand, our melds and the pile after the turn."""
    rules = scene.rules
    outside = by_rank(outside_sequences(rules.values.book, hand, melds)) if rules.set_ranks else 0
    if rules.sets:
        _describe_ranks(scene, hand, outside, melds, pile, rows)
    else:
        # Where only aces make a set, it counts for its points and for the cards that it places.
        rows.extend([_FIRST_ROWS[0]] * _SLOTS_FILLED)
    if not rules.set_ranks:
        return NO_TALLY
    placed, paired = use_in_sets(rules.set_ranks, outside, melds[SETS])
    our_points = sets_points(melds[SETS], rules.values)[0]
    their_points = sets_points(scene.theirs[SETS], rules.values)[0]
    return Tally(our_points, their_points, -placed, paired, 0, 0)


def _describe_ranks(
    scene: Scene, hand: Bag, outside: int, melds: Melds, pile: Bag, rows: list[int]
) -> None:
    in_hand, dearness = by_rank(hand), _DEARNESS[scene.rules.values.book]
    in_pile, in_unseen = by_rank(pile), by_rank(scene.unseen)
    with_partner = by_rank(scene.partner.known)
    with_them = by_rank(joined(scene.follower.known, scene.leader.known))
    for slot in range(ROUND):
        # A rank that makes no set is described as the digit after the king's, which has no cards.
        digit = 4 * (SET_RANKS[slot] if scene.rules.set_ranks >> SET_RANKS[slot] & 1 else 13)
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
        rows.append(_FIRST_ROWS[4] + 80 * dearness[slot] + holding)
    for slot, category in enumerate(moment_of(scene)):
        rows.append(_FIRST_ROWS[5 + slot] + category)
    rows.append(_FIRST_ROWS[9] + 4 * min(6, wilds_in(hand)) + min(3, size_of(pile) // 4))
