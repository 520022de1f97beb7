"""The first decision of a turn: to draw, or to take the pile, and if it is closed, how."""

from games.rules.position import IDLE_TAKES_ALLOWED

from .bags import EMPTY, NO_CARD, TWOS, WILDS, Bag, distinct, joined, less, single, size_of
from .judge import Choice, Judge, weigh
from .laying import Layout
from .manners import FORBIDDEN, bonus_wasted, dawdling_price, passing_price, price_of, spoils_a_run
from .melds import NO_MELDS, SETS
from .opening import ways_to_open
from .scene import WILL_DRAW, Ending, Scene, may_stop_at
from .search import POOR, SMALL_HAND
from .sequences import melds_in, shape_at
from .set_laying import next_layouts

WAYS_SEARCHED, WAYS_SEARCHED_WITH_FEW_CARDS = 2, 4


def after_taking(scene: Scene, way: Layout) -> Scene:
    is_open = not scene.rules.closed_pile
    lone_card = scene.top if is_open and size_of(scene.pile) == 1 else NO_CARD
    opening = scene.opening if way.melds == NO_MELDS else 0
    return Scene(way.hand, way.melds, EMPTY, NO_CARD, is_open, lone_card, opening, *scene[7:])


def _with_the_pile(scene: Scene) -> Layout:
    return Layout(joined(scene.hand, scene.pile), scene.ours, 0)


def _melds_changed(before: int, after: int) -> int:
    return sum([shape_at(before, slot) != shape_at(after, slot) for slot in range(melds_in(after))])


def _meld_plays(scene: Scene, before: Layout) -> list[Layout]:
    """The plays to one meld that may use the top card, which `before` has in its hand."""
    layouts, suit = [before][:0], scene.top // 13
    for group in range(scene.rules.groups):
        if group in (suit, SETS) or 1 << scene.top & WILDS:
            layouts += next_layouts(scene.rules, before, group, True)
    if not 1 << scene.top & WILDS:
        # It may fit only once other cards have lengthened the meld, or freed its wild.
        for first in next_layouts(scene.rules, Layout(scene.hand, scene.ours, 0), suit, False):
            with_top = Layout(joined(first.hand, single(scene.top)), first.melds, 0)
            for second in next_layouts(scene.rules, with_top, suit, True):
                if _melds_changed(scene.ours[suit], second.melds[suit]) == 1:
                    layouts.append(second)
    return layouts


def ways_to_take(scene: Scene) -> list[Layout]:
    """Of a closed pile it overlooks a few: those with two 2s, or that rebuild a meld in steps."""
    whole = _with_the_pile(scene)
    ways = [whole][:0]
    if size_of(scene.pile) <= (scene.idle_takes >= IDLE_TAKES_ALLOWED):
        return ways
    if not scene.rules.closed_pile:
        return [whole]
    hand = scene.hand
    if 1 << scene.top & TWOS:
        # Otherwise another suit's 2 might be picked as the wild.
        others = TWOS & ~(1 << scene.top)
        hand = Bag(hand.once & ~others, hand.twice & ~others, hand.jokers)
    before = Layout(joined(hand, single(scene.top)), scene.ours, 0)
    for after in _meld_plays(scene, before):
        laid = less(before.hand, after.hand)
        if not distinct(laid) >> scene.top & 1:
            continue
        # The buried cards are no help with an opening.
        first = Layout(less(joined(scene.hand, single(scene.top)), laid), after.melds, 0)
        for layout in ways_to_open(scene, first) if scene.opening else [first]:
            way = Layout(joined(layout.hand, less(scene.pile, single(scene.top))), layout.melds, 0)
            if way not in ways and may_stop_at(scene, way.hand, way.melds):
                ways.append(way)
    return ways


def drawing(judge: Judge, scene: Scene) -> Choice:
    return weigh(judge, scene, [Ending(scene.hand, scene.ours, WILL_DRAW)])[0]


def before_redraw(scene: Scene, drawn: int) -> Scene:
    """To throw the card away is to have left it in the pile, and to be about to draw."""
    return Scene(less(scene.hand, single(drawn)), scene.ours, single(drawn), drawn, *scene[4:])


def taking(scene: Scene, plan: Choice) -> Choice:
    """A plan made for after taking the pile, with a merit that compares with a draw's."""
    ending, value, worth, _ = plan
    # Manners judge the whole turn, with the meld that took a closed pile.
    price = price_of(after_taking(scene, _with_the_pile(scene)), ending)
    # A draw's value has paid no prices, so only the large ones count against the pile.
    price = (price if abs(price) > POOR else 0.0) + dawdling_price(scene, ending)
    return Choice(ending, value, worth, worth - price + passing_price(scene))


def promising_ways(judge: Judge, scene: Scene) -> list[Layout]:
    """A few of the `ways_to_take`, by how the hand looks with nothing more laid."""
    ways, few_cards = ways_to_take(scene), size_of(scene.hand) + size_of(scene.pile) <= SMALL_HAND
    wanted = WAYS_SEARCHED_WITH_FEW_CARDS if few_cards else WAYS_SEARCHED
    if len(ways) <= wanted:
        return ways
    endings = [Ending(way.hand, way.melds, WILL_DRAW) for way in ways]
    looks = weigh(judge, after_taking(scene, ways[0]), endings)
    whole, ranked = after_taking(scene, _with_the_pile(scene)), [(0.0, 0)][:0]
    for index, ending in enumerate(endings):
        price = FORBIDDEN * spoils_a_run(scene, ending.melds) + bonus_wasted(whole, ending)
        ranked.append((price - looks[index].worth, index))
    chosen = [ways[0]][:0]
    for _ in range(wanted):
        chosen.append(ways[ranked.pop(ranked.index(min(ranked)))[1]])
    return chosen
