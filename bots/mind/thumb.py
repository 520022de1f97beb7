"""Rules of thumb that Easy and Medium share."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .bags import NO_CARD, WILDS, Bag, cards_in, distinct, in_suit, places_of, ranks_of, size_of
from .laying import Layout, next_layouts
from .manners import CLEAR_GAIN, SWAPPING, dawdling_price, price_of, spoils_a_run
from .running_out import ways_to_run_out
from .scene import Ending, Scene, after_taking, may_run_out, may_stop_at, time_is_short
from .shapes import DIRTY, KIND, LENGTH, NATURALS, Stacks, longest_clean, melds_in, shape_at


class Play(NamedTuple):
    """One meld laid or added to."""

    after: Layout
    suit: int
    old: int
    """The meld's shape before; 0 for a new one."""
    new: int

    @property
    def spends_wild(self) -> bool:
        return KIND[self.new] > KIND[self.old]


def plays_from(scene: Scene, layout: Layout) -> Iterator[Play]:
    """The plays that are legal and well-mannered."""
    for suit, stack in enumerate(layout.melds):
        for after in next_layouts(layout, suit, True):
            if may_stop_at(scene, after.hand, after.melds) and not spoils_a_run(scene, after.melds):
                changed = after.melds[suit]
                slot = next(at for at in range(99) if shape_at(changed, at) != shape_at(stack, at))
                play = Play(after, suit, shape_at(stack, slot), shape_at(changed, slot))
                if _can_end_politely(scene, after) and not _corners_itself(scene, play):
                    yield play


def _corners_itself(scene: Scene, play: Play) -> bool:
    """A seat that may not run out needs a few cards in hand to go on building a clean run."""
    if size_of(play.after.hand) >= 5 or may_run_out(scene, play.after.melds):
        return False
    builds = KIND[play.new] != DIRTY and LENGTH[play.new] >= longest_clean(play.after.melds)
    return not builds and not time_is_short(scene)


def _can_end_politely(scene: Scene, layout: Layout) -> bool:
    """Laying must not leave only wilds to discard, or force a bad way out."""
    if size_of(layout.hand) <= 1:
        return price_of(scene, only_ending(layout)) <= CLEAR_GAIN
    lone = 0 if scene.lone_card == NO_CARD else 1 << scene.lone_card
    return bool(distinct(layout.hand) & ~WILDS & ~lone)


def only_ending(layout: Layout) -> Ending:
    """How a turn ends that has one card left, or none."""
    return Ending(layout.hand, layout.melds, max(cards_in(distinct(layout.hand)), default=NO_CARD))


def lay_greedily(scene: Scene, merit: Callable[[Layout, Play], float]) -> Layout:
    """Make the play of most merit, for as long as one has any."""
    layout = Layout(scene.hand, scene.ours, 0)
    while True:
        plays = [(merit(layout, play), play.after) for play in plays_from(scene, layout)]
        best, after = max(plays, default=(0.0, layout))
        if best <= 0:
            return layout
        layout = after


def polite_ways_out(scene: Scene) -> list[Ending]:
    endings = map(only_ending, ways_to_run_out(scene))
    return [ending for ending in endings if price_of(scene, ending) <= CLEAR_GAIN]


def least_wanted(layout: Layout, wanted: Callable[[int], float]) -> Ending:
    cards = cards_in(distinct(layout.hand))
    return Ending(layout.hand, layout.melds, min(cards, key=wanted, default=NO_CARD))


def takes_politely(scene: Scene, ending: Ending) -> bool:
    """Whether taking the pile to end like this neither breaks a manner nor holds the hand up."""
    throws_it_back = NO_CARD != ending.discard == after_taking(scene).lone_card
    return not throws_it_back and dawdling_price(scene, ending) <= SWAPPING


def neighbours(card: int, hand: Bag, melds: Stacks) -> tuple[int, int]:
    """How many ranks one and two places from the card are in the hand or on the melds."""
    suit, places = card // 13, places_of(1 << card % 13)
    ranks = in_suit(hand.once, suit)
    for slot in range(melds_in(melds[suit])):
        ranks |= ranks_of(NATURALS[shape_at(melds[suit], slot)])
    beside, near = (ranks_of(places << gap | places >> gap) & ranks for gap in (1, 2))
    return beside.bit_count(), near.bit_count()
