"""Medium: a sound club player, by rules of thumb and with no memory of the pile."""

from functools import lru_cache, partial

from games.rules import CANASTRA_LENGTH, HAND_SIZE, POINTS

from .bags import (
    EMPTY,
    JOKER,
    NAMES,
    WILDS,
    cards_in,
    distinct,
    ranks_of,
    size_of,
    wilds_in,
)
from .laying import Layout
from .manners import CLEAR_GAIN, price_of
from .scene import Ending, Scene, after_taking, cards_to_draw, they_could_go_out, time_is_short
from .shapes import (
    CLEAN,
    CLEANABLE,
    DIRTY,
    KIND,
    LENGTH,
    NATURALS,
    cards_feeding,
    longest_clean,
    main_slot,
    shape_at,
    table_points,
)
from .thumb import Play, lay_greedily, least_wanted, neighbours, polite_ways_out, takes_politely

THREE_TO_SIX = 0b111100


def _merit(scene: Scene, layout: Layout, play: Play) -> float:
    """Above zero where the play is worth making."""
    hurried, length = time_is_short(scene), LENGTH[play.new]
    stack = layout.melds[play.suit]
    main = shape_at(stack, main_slot(stack))
    if not play.spends_wild:
        if play.old:
            return 100 + length
        # Melds never join, so a second run is held back while the first could still reach it.
        competes = KIND[main] != DIRTY and ranks_of(NATURALS[play.new]) & ~ranks_of(NATURALS[main])
        patient = main and competes and not hurried and size_of(layout.hand) > 7
        return 0 if patient else 50 + length
    last_hope = KIND[play.old] == CLEAN and 4 <= LENGTH[play.old] >= longest_clean(layout.melds)
    if LENGTH[play.old] < CANASTRA_LENGTH <= length and (hurried or not last_hope):
        return 30 + length if hurried or play.old != main or scene.seats == 4 else 0
    if KIND[play.new] == CLEANABLE and NATURALS[play.new] & THREE_TO_SIX and not last_hope:
        return 20 + length if scene.seats == 4 or hurried else 0
    return 1 + length - LENGTH[play.old] if hurried and not last_hope else 0


def _use(card: int, layout: Layout) -> float:
    """How much the card could do for us."""
    if 1 << card & WILDS:
        return 12
    beside, near = neighbours(card, layout.hand, layout.melds)
    stack = layout.melds[card // 13]
    main = shape_at(stack, main_slot(stack))
    second_copy = layout.hand.twice >> card & 1 or ranks_of(NATURALS[main]) >> card % 13 & 1
    if second_copy:
        return (beside + near) / 2
    return 3 * beside + 2 * near + (LENGTH[main] / 2 if KIND[main] != DIRTY else 0)


def _wanted(scene: Scene, layout: Layout, card: int) -> float:
    """The reluctance to discard a card: manners first, then its use to us and to them."""
    price = price_of(scene, Ending(layout.hand, layout.melds, card))
    danger = 0.0
    if card != JOKER:
        _, near = neighbours(card, EMPTY, scene.theirs)
        stack = scene.theirs[card // 13]
        down = ranks_of(NATURALS[shape_at(stack, main_slot(stack))]) >> card % 13 & 1
        danger = 0 if down else 2 * near + 8 * (cards_feeding(scene.theirs) >> card & 1)
    burden = POINTS[NAMES[card]] * time_is_short(scene)
    return price + _use(card, layout) + danger - burden / 2


@lru_cache(maxsize=256)
def plan(scene: Scene) -> Ending:
    """Run out if that is polite; otherwise lay what has merit and discard the least wanted."""
    ways_out = polite_ways_out(scene)
    if ways_out:
        return max(ways_out, key=lambda way: _promise(way) - price_of(scene, way))
    layout = lay_greedily(scene, partial(_merit, scene))
    return least_wanted(layout, partial(_wanted, scene, layout))


def _promise(ending: Ending) -> float:
    return table_points(ending.melds) + 30 * longest_clean(ending.melds)


def wants_pile(scene: Scene) -> bool:
    """Take the pile if it lets us lay more than it adds or, with time in hand, if it is useful."""
    taken = after_taking(scene)
    ending = plan(taken)
    if not takes_politely(scene, ending) or price_of(taken, ending) > 2 * CLEAR_GAIN:
        return False
    without_pile = lay_greedily(scene, partial(_merit, scene))
    extra_cards = size_of(ending.hand) - size_of(without_pile.hand)
    if extra_cards <= 0:
        return True
    if cards_to_draw(scene) < 2 * scene.seats or they_could_go_out(scene, 4):
        return table_points(ending.melds) - table_points(without_pile.melds) > 10 * extra_cards
    both = Layout(taken.hand, scene.ours, 0)
    use = sum(_use(card, both) for card in cards_in(distinct(scene.pile)))
    if size_of(scene.pile) == 1:
        return use >= 6
    if size_of(without_pile.hand) <= 3 and not scene.we_took_morto:
        return use + 10 * wilds_in(scene.pile) >= 5 * extra_cards
    # The fuller the hand, the more a pile must offer.
    return use >= max(4, size_of(scene.hand) - HAND_SIZE)
