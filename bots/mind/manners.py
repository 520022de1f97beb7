"""Table manners, as a price in points on the ways to end a turn. Training pays them too.

What is `FORBIDDEN` is done only when the rules leave nothing else. Anything with a smaller price
is done when the bot expects to gain more than that by it.
"""

from .bags import NO_CARD, WILDS, Bag, count, distinct, size_of, wilds_in
from .scene import (
    Ending,
    Scene,
    about_to_end,
    cards_to_draw,
    ends_hand,
    goes_out,
    hidden_card_points,
    kept,
    our_final_score,
    runs_out,
    their_final_score,
    time_is_short,
)
from .shapes import (
    CLEAN,
    KIND,
    LENGTH,
    Stacks,
    cards_feeding,
    cards_fitting,
    longest_clean,
    melds_in,
    shape_at,
    short_dirty_melds,
)

FORBIDDEN = 20_000.0
MATCH = 5_000.0
CLEAR_GAIN = 40.0
PLAYING_ON = 25.0
WILD_OUTSIDE_CANASTRA = 10.0
HELD_BACK, HELD_BACK_FROM_PARTNER = 2.0, 12.0
ANSWERING_A_SWAP, SWAPPING = 4.0, 10.0


def safe_discards(scene: Scene, hand: Bag, melds: Stacks) -> int:
    """The cards that nobody at the table would frown at."""
    safe = distinct(hand) & ~(WILDS | cards_fitting(melds) | cards_feeding(scene.theirs))
    return safe if scene.lone_card == NO_CARD else safe & ~(1 << scene.lone_card)


def spoils_a_run(scene: Scene, melds: Stacks) -> bool:
    """Whether a clean canastra has been dirtied or, with a partner, the longest clean meld."""
    protected = min(7, longest_clean(scene.ours)) if scene.seats == 4 else 7
    for suit in range(4):
        if melds[suit] != scene.ours[suit]:
            for slot in range(melds_in(scene.ours[suit])):
                old, new = shape_at(scene.ours[suit], slot), shape_at(melds[suit], slot)
                if KIND[old] == CLEAN and KIND[new] != CLEAN and LENGTH[old] >= protected:
                    return True
    return False


def worth_weighing(scene: Scene, hand: Bag, melds: Stacks) -> int:
    """The discards that manners leave a real chance of being chosen."""
    safe = safe_discards(scene, hand, melds)
    if not safe or cards_to_draw(scene) == 0:
        return distinct(hand)
    if count(safe) > 2 and not time_is_short(scene):
        return safe
    return distinct(hand) & ~cards_feeding(scene.theirs)


def wins_match(scene: Scene, ending: Ending) -> bool:
    """Whether ending the hand here wins, even if the hidden cards fall badly."""
    ours = scene.our_total + our_final_score(scene, ending, 15.0)
    return 0 < scene.target <= ours and ours > scene.their_total + their_final_score(scene, 5.0)


def loses_match(scene: Scene, ending: Ending) -> bool:
    """Whether ending the hand here loses, with their hidden cards on the cheap side."""
    average = hidden_card_points(scene)
    theirs = scene.their_total + their_final_score(scene, min(average, 8.0))
    ours = scene.our_total + our_final_score(scene, ending, average)
    return 0 < scene.target <= theirs and theirs > ours


def _discard_price(scene: Scene, ending: Ending) -> float:
    card = 1 << ending.discard
    if card & cards_feeding(scene.theirs) and safe_discards(scene, ending.hand, ending.melds):
        return FORBIDDEN
    return CLEAR_GAIN if card & (WILDS | cards_fitting(ending.melds)) else 0.0


def _going_out_price(scene: Scene, ending: Ending) -> float:
    if wins_match(scene, ending):
        return -MATCH
    if scene.partner.face_down and not about_to_end(scene):
        return FORBIDDEN
    if loses_match(scene, ending):
        return MATCH
    return CLEAR_GAIN * spoils_a_run(scene, ending.melds) - PLAYING_ON


def price_of(scene: Scene, ending: Ending) -> float:
    price = 0.0
    if ending.discard != NO_CARD and ending.discard == scene.lone_card:
        price += 2 * FORBIDDEN
    if goes_out(scene, ending):
        return price + _going_out_price(scene, ending)
    if ends_hand(scene, ending):
        return price
    if spoils_a_run(scene, ending.melds):
        price += CLEAR_GAIN if about_to_end(scene) else FORBIDDEN
    if ending.discard != NO_CARD:
        price += _discard_price(scene, ending)
    if not runs_out(ending) and not time_is_short(scene):
        spent = short_dirty_melds(ending.melds) - short_dirty_melds(scene.ours)
        price += WILD_OUTSIDE_CANASTRA * max(0, spent)
    held_back = count(kept(ending).once & cards_fitting(ending.melds) & ~WILDS)
    return price + held_back * (HELD_BACK_FROM_PARTNER if scene.seats == 4 else HELD_BACK)


def dawdling_price(scene: Scene, ending: Ending) -> float:
    """The price of taking the pile, in a scene before the draw, to end the turn like this.

    Swapping a lone card brings the end of the hand no nearer. To answer an opponent who does so is
    fair; to start it, to go on with it, or to fetch back one's own discard is dragging. So is
    living off the other's discards, by taking each along with one's own, turn after turn.
    """
    if size_of(scene.pile) > 2 or wilds_in(scene.pile) or ending.melds != scene.ours:
        return 0.0
    if size_of(scene.pile) == 2:
        return SWAPPING * scene.idle_takes if scene.pile.once & scene.thrown else 0.0
    if scene.follower.idle_takes > scene.idle_takes:
        return ANSWERING_A_SWAP
    again = scene.idle_takes + count(scene.pile.once & scene.thrown)
    return SWAPPING + CLEAR_GAIN * again
