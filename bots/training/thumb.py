"""Players by rules of thumb, for the network to train beside and against.

The site's levels are a hundred times too slow for that, so these are written in the engine's terms.
They play as people do: they lay what they have, remember nothing, and each has its `Habits`.
"""

from typing import NamedTuple

from bots.mind.engine.bags import (
    NO_CARD,
    WILDS,
    Bag,
    cards_in,
    count,
    count_in,
    distinct,
    in_suit,
    of_rank,
    places_of,
    ranks_of,
    size_of,
    wilds_in,
)
from bots.mind.engine.laying import Layout
from bots.mind.engine.manners import spoils_a_run
from bots.mind.engine.melds import SETS, Melds, survey
from bots.mind.engine.running_out import ways_to_run_out
from bots.mind.engine.scene import (
    Ending,
    Scene,
    about_to_end,
    has_canastra_to_go_out,
    time_is_short,
)
from bots.mind.engine.sequences import (
    CLEAN,
    CLEANABLE,
    DIRTY,
    KIND,
    LENGTH,
    NATURALS,
    NEAR,
    melds_in,
    near_ranks,
    shape_at,
)
from bots.mind.engine.set_laying import next_layouts
from bots.mind.engine.sets import SET_LENGTH, SET_WILD, set_at, slots_used
from bots.mind.engine.taking import after_taking, ways_to_take
from games.rules import CANASTRA_LENGTH

FULL_HAND, FEW_CARDS, LATE_STOCK = 10, 3, 12
LOW_PLACES = 0b111100
"""The 3 to the 6: near enough for a wild 2 of the suit to slide home."""


class Habits(NamedTuple):
    useful_pile: int
    """How far the use of an open pile's cards must exceed their number."""
    big_pile: int
    """It takes an open pile of so many cards whatever they are."""
    pile_worth_a_wild: int = 5
    """Cards in a closed pile."""
    wilds_kept: int = 12
    """It spends any more than these as soon as it can."""
    wary: bool = True
    """It looks at the other team's melds before it discards."""
    looks_ahead: bool = False
    """It keeps cards enough to finish a canastra, and does not go out on a partner's full hand."""
    hoards: bool = False
    """It lays nothing until it can run out, or it gets late."""


class _Change(NamedTuple):
    """Of the one meld that a play begins or adds to."""

    old_length: int
    length: int
    old_kind: int
    kind: int
    places: int
    """Of its natural cards; none for a set."""
    near: int
    """The ranks that are one card short of the other melds of its suit."""


def _change(before: Melds, after: Melds) -> _Change:
    for suit in range(4):
        near = 0
        for slot in range(melds_in(after[suit]) if after[suit] != before[suit] else 0):
            old, new = shape_at(before[suit], slot), shape_at(after[suit], slot)
            if old != new:
                return _Change(LENGTH[old], LENGTH[new], KIND[old], KIND[new], NATURALS[new], near)
            near |= NEAR[old]
    old = new = 0
    for slot in range(slots_used(after[SETS])):
        if set_at(before[SETS], slot) != set_at(after[SETS], slot):
            old, new = set_at(before[SETS], slot), set_at(after[SETS], slot)
    old_kind, kind = DIRTY if SET_WILD[old] else CLEAN, DIRTY if SET_WILD[new] else CLEAN
    return _Change(SET_LENGTH[old], SET_LENGTH[new], old_kind, kind, 0, 0)


def _merit(scene: Scene, before: Melds, after: Melds, rush: bool) -> int:
    """Above zero where the play is worth making. The best is made first."""
    old_length, length, old_kind, kind, places, near = _change(before, after)
    if kind <= old_kind:
        waits_to_join = ranks_of(places) & near != 0 and not rush
        return 100 + length if old_length else 0 if waits_to_join else 50 + length
    if old_length >= CANASTRA_LENGTH:
        return 0
    hurried = time_is_short(scene)
    if length >= CANASTRA_LENGTH and (hurried or has_canastra_to_go_out(scene, after)):
        return 30
    if kind == CLEANABLE and places & LOW_PLACES:
        return 20
    is_best_hope = old_length >= max(4, survey(before).longest_clean)
    return 1 + length - old_length if hurried or (rush and not is_best_hope) else 0


def _corners_itself(scene: Scene, before: Melds, after: Layout) -> bool:
    """Whether too few cards would be left to finish the canastra that going out needs."""
    if not scene.we_took_morto or about_to_end(scene) or has_canastra_to_go_out(scene, after.melds):
        return False
    old, new = survey(before), survey(after.melds)
    was = old.longest_clean if scene.rules.clean_to_go_out else old.longest
    longest = new.longest_clean if scene.rules.clean_to_go_out else new.longest
    return longest <= was and size_of(after.hand) < min(6, CANASTRA_LENGTH - longest + 2)


def _laid_out(scene: Scene, habits: Habits) -> Layout:
    layout = Layout(scene.hand, scene.ours, 0)
    if habits.hoards and not scene.they_took_morto and scene.stock > LATE_STOCK:
        return layout
    while True:
        best, most_merit = layout, 0
        rush = time_is_short(scene) or wilds_in(layout.hand) > habits.wilds_kept
        for group in range(scene.rules.groups):
            for after in next_layouts(scene.rules, layout, group, True):
                merit = _merit(scene, layout.melds, after.melds, rush)
                if merit <= most_merit or size_of(after.hand) < 2:
                    continue
                if not (habits.looks_ahead and _corners_itself(scene, layout.melds, after)):
                    best, most_merit = after, merit
        if not most_merit:
            return layout
        layout = best


def _use(scene: Scene, card: int, hand: Bag, melds: Melds) -> int:
    """How much a card could do, by the company that it has."""
    if 1 << card & WILDS:
        return 12
    if 1 << card & scene.rules.never_melded:
        return -1
    suit, rank = card // 13, card % 13
    held, place = places_of(in_suit(hand.once, suit)), places_of(1 << rank)
    use = 3 * count(held & (place << 1 | place >> 1)) + 2 * count(held & (place << 2 | place >> 2))
    use += 9 if survey(melds).fitting >> card & 1 else 5 * (near_ranks(melds[suit]) >> rank & 1)
    mates = size_of(of_rank(hand, rank)) - 1 if scene.rules.set_ranks >> rank & 1 else 0
    return (use // 3 if hand.twice >> card & 1 else use) + 2 * mates


def _with_discard(scene: Scene, habits: Habits, layout: Layout) -> Ending:
    discard, least = NO_CARD, 1000
    for card in cards_in(distinct(layout.hand)):
        reluctance = _use(scene, card, layout.hand, layout.melds) + 100 * (card == scene.lone_card)
        if 1 << card & WILDS:
            reluctance += 30
        elif habits.wary and survey(scene.theirs).feeding >> card & 1:
            reluctance += 12
        elif habits.wary:
            reluctance += 2 * (near_ranks(scene.theirs[card // 13]) >> card % 13 & 1)
        if reluctance < least:
            discard, least = card, reluctance
    return Ending(layout.hand, layout.melds, discard)


def ending_by_thumb(scene: Scene, habits: Habits) -> Ending:
    """For a turn that has drawn or taken."""
    partner_is_busy = scene.partner.face_down or scene.partner.cards >= FULL_HAND
    waits = habits.looks_ahead and scene.we_took_morto and partner_is_busy
    if size_of(scene.hand) < 2 or not waits or about_to_end(scene):
        for way in ways_to_run_out(scene):
            throws_back = scene.lone_card != NO_CARD and distinct(way.hand) == 1 << scene.lone_card
            if not throws_back and not spoils_a_run(scene, way.melds):
                return _with_discard(scene, habits, way)
    return _with_discard(scene, habits, _laid_out(scene, habits))


def _wants_open_pile(scene: Scene, habits: Habits, taken: Scene) -> bool:
    size, hurried = size_of(scene.pile), time_is_short(scene)
    if size >= habits.big_pile and not hurried:
        return True
    kept = size_of(_laid_out(scene, habits).hand)
    extra_cards = size_of(ending_by_thumb(taken, habits).hand) - kept
    if extra_cards <= 0 or hurried:
        return extra_cards <= 0
    if size_of(scene.hand) <= FEW_CARDS:
        return size - extra_cards >= 3
    use = 12 * scene.pile.jokers - size
    for card in cards_in(scene.pile.once):
        use += _use(scene, card, taken.hand, scene.ours) * count_in(scene.pile, 1 << card)
    return use >= habits.useful_pile and (size > 1 or wilds_in(scene.pile) > 0)


def takes_by_thumb(scene: Scene, habits: Habits) -> list[Scene]:
    """The scene after the take that it likes, or none if it draws."""
    size, liked, most_merit = size_of(scene.pile), [scene][:0], 0
    for way in ways_to_take(scene):
        taken = after_taking(scene, way)
        if not scene.rules.closed_pile:
            merit = int(_wants_open_pile(scene, habits, taken))
        elif time_is_short(scene) and size > FEW_CARDS:
            merit = 0
        else:
            merit = _merit(scene, scene.ours, way.melds, size >= habits.pile_worth_a_wild)
        if merit > most_merit:
            liked, most_merit = [taken], merit
    return liked
