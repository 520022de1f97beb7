"""How likely a discard is to let the next player take a closed pile."""

from ..bags import EACH_SUIT, WILDS, count_in, size_of, wilds_in
from ..melds import survey
from ..scene import Scene
from ..sequences import NATURAL_RANKS

RISKS = 11
"""None, for an open pile; eight grades of chance; a sure take; a wild on top."""
_LEAST, _SURE, _WILD_ON_TOP = 1, 9, 10


def _chance_of_holding(scene: Scene, cards: int, share: float) -> float:
    """That the follower holds one of these cards, if it has this share of the unseen ones."""
    if scene.follower.known.once & cards:
        return 1.0
    return 1.0 - (1.0 - share) ** count_in(scene.unseen, cards)


def _card_at(scene: Scene, card: int, place: int) -> int:
    """As a mask, the card of the same suit at one of a sequence's fourteen places, if any."""
    rank = 1 << place % 13 if 0 <= place <= 13 else 0
    return (rank & NATURAL_RANKS[scene.rules.values.book]) << card - card % 13


def _grade(chance: float) -> int:
    return _SURE if chance > 0.999 else _LEAST + int(8 * chance**0.6)


def exposure(scene: Scene, card: int) -> tuple[int, int, int]:
    """The risk that it is taken without a wild, and with one; and what the follower has spurned."""
    if card < 0 or not scene.rules.closed_pile:
        return 0, 0, 0
    if 1 << card & WILDS:
        return _WILD_ON_TOP, _WILD_ON_TOP, 0
    if 1 << card & scene.rules.never_melded:
        return _LEAST, _LEAST, 0
    if 1 << card & survey(scene.theirs).feeding:
        return _SURE, _SURE, 0
    follower, rank = scene.follower, card % 13
    hidden = max(0, follower.cards - size_of(follower.known))
    share = min(1.0, hidden / max(1, size_of(scene.unseen)))

    no_pair, neighbours = 1.0, 0
    for place in range(rank, 14, 13):
        for first, second in ((-2, -1), (-1, 1), (1, 2)):
            one, other = _card_at(scene, card, place + first), _card_at(scene, card, place + second)
            both = _chance_of_holding(scene, one, share) * _chance_of_holding(scene, other, share)
            no_pair, neighbours = no_pair * (1 - both), neighbours | one | other
    if scene.rules.set_ranks >> rank & 1:
        mates = EACH_SUIT << rank
        known, unseen = count_in(follower.known, mates), count_in(scene.unseen, mates)
        none = (1 - share) ** unseen
        just_one = unseen * share * (1 - share) ** max(0, unseen - 1)
        no_pair *= 0.0 if known > 1 else none if known else none + just_one
        neighbours |= mates

    no_wild = 0.0 if wilds_in(follower.known) else (1 - share) ** wilds_in(scene.unseen)
    with_wild = (1 - no_wild) * _chance_of_holding(scene, neighbours, share)
    spurned = 2 * (follower.spurned >> card & 1) + (follower.spurned & neighbours != 0)
    return _grade(max(0.0, 1 - no_pair)), _grade(with_wild), spurned
