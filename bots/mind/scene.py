"""What a seat knows as it plans a turn, and the ways in which that turn can end."""

from typing import NamedTuple

from games.rules import GOING_OUT_BONUS, HAND_SIZE, MORTO_PENALTY

from .bags import EMPTY, NO_CARD, Bag, distinct, joined, less, lowest, points_in, single, size_of
from .shapes import Stacks, longest_clean, table_points

WILL_DRAW = -2
"""In place of a discard: the turn is still to be played, beginning with a draw."""


class Other(NamedTuple):
    """Another seat, as the table and the log show it."""

    cards: int
    known: Bag
    """What it took from the pile and has not played since."""
    spurned: int
    """The cards it has discarded, or left lying in the pile."""
    idle_takes: int
    face_down: bool


NOBODY = Other(0, EMPTY, 0, 0, False)


class Scene(NamedTuple):
    hand: Bag
    pile: Bag
    idle_take: bool
    """Whether this turn took the pile and has laid nothing so far."""
    lone_card: int
    """The card taken this turn, if it was the whole pile."""
    ours: Stacks
    theirs: Stacks
    seats: int
    stock: int
    mortos: int
    we_took_morto: bool
    they_took_morto: bool
    unseen: Bag
    follower: Other
    """The opponent who plays next."""
    partner: Other
    leader: Other
    """The other opponent, in a game of four."""
    idle_takes: int
    """This seat's turns running, before this one, that took the pile and laid nothing."""
    thrown: int
    """The cards this seat has discarded."""
    target: int
    """The match's target, or 0 for a hand played alone."""
    our_total: int
    their_total: int


class Ending(NamedTuple):
    """An afterstate: the hand and the team's melds once all is laid, and the card to discard."""

    hand: Bag
    """With the discard still in it."""
    melds: Stacks
    discard: int


def after_taking(scene: Scene) -> Scene:
    lone_card = lowest(distinct(scene.pile)) if size_of(scene.pile) == 1 else NO_CARD
    return Scene(joined(scene.hand, scene.pile), EMPTY, True, lone_card, *scene[4:])


def kept(ending: Ending) -> Bag:
    return less(ending.hand, single(ending.discard))


def pile_after(scene: Scene, ending: Ending) -> Bag:
    return joined(scene.pile, single(ending.discard))


def cards_to_draw(scene: Scene) -> int:
    return scene.stock + HAND_SIZE * scene.mortos


def may_run_out(scene: Scene, melds: Stacks) -> bool:
    return longest_clean(melds) >= 7 if scene.we_took_morto else scene.mortos > 0


def may_stop_at(scene: Scene, hand: Bag, melds: Stacks) -> bool:
    """Whether the rules let a turn lay down this far."""
    return size_of(hand) >= 2 or may_run_out(scene, melds)


def runs_out(ending: Ending) -> bool:
    return size_of(ending.hand) <= 1 and ending.discard != WILL_DRAW


def goes_out(scene: Scene, ending: Ending) -> bool:
    return scene.we_took_morto and runs_out(ending)


def ends_hand(scene: Scene, ending: Ending) -> bool:
    if goes_out(scene, ending):
        return True
    return ending.discard >= 0 and scene.stock == 0 and scene.mortos == int(runs_out(ending))


def they_could_go_out(scene: Scene, within: int) -> bool:
    """Whether an opponent may go out and holds no more than `within` cards."""
    if not scene.they_took_morto or longest_clean(scene.theirs) < 7:
        return False
    return scene.follower.cards <= within or 0 < scene.leader.cards <= within


def about_to_end(scene: Scene) -> bool:
    """Whether this is likely to be the seat's last turn."""
    return cards_to_draw(scene) < scene.seats or they_could_go_out(scene, 2)


def time_is_short(scene: Scene) -> bool:
    return cards_to_draw(scene) < 2 * scene.seats or they_could_go_out(scene, 5)


def hidden_card_points(scene: Scene) -> float:
    return points_in(scene.unseen) / max(1, size_of(scene.unseen))


def _owed(other: Other, per_hidden_card: float) -> float:
    if other.face_down:
        return float(MORTO_PENALTY)
    return points_in(other.known) + (other.cards - size_of(other.known)) * per_hidden_card


def our_final_score(scene: Scene, ending: Ending, per_hidden_card: float) -> float:
    owed = points_in(kept(ending)) + _owed(scene.partner, per_hidden_card)
    score = table_points(ending.melds) - owed
    if not scene.we_took_morto:
        return score - MORTO_PENALTY
    return score + GOING_OUT_BONUS * runs_out(ending)


def their_final_score(scene: Scene, per_hidden_card: float) -> float:
    owed = _owed(scene.follower, per_hidden_card) + _owed(scene.leader, per_hidden_card)
    return table_points(scene.theirs) - owed - MORTO_PENALTY * (not scene.they_took_morto)


def final_margin(scene: Scene, ending: Ending) -> float:
    """The hand's score difference if it ends here, with hidden cards at their average."""
    average = hidden_card_points(scene)
    return our_final_score(scene, ending, average) - their_final_score(scene, average)
