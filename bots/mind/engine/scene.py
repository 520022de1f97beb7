"""What a seat knows as it plans a turn, and the ways in which that turn can end."""

from typing import NamedTuple

from games.rules import CANASTRA_LENGTH, GOING_OUT_BONUS, HAND_SIZE, MORTO_PENALTY, SWITCHES, Rules

from .bags import EMPTY, Bag, joined, less, points_in, single, size_of
from .melds import Melds, survey, table_points

WILL_DRAW = -2
"""In place of a discard: the turn is still to be played, beginning with a draw."""

CHARGES, CHARGES_WITH_A_CLOSED_PILE = (0, 8, 18, 30), (0, 8, 18, 40)
"""By pace: the points that Hard pays for each turn that it takes in 1 vs 1. See `pace`."""
PATIENT = 0


class Switches(NamedTuple):
    """`games.rules.Rules`, as a tuple."""

    sets: bool
    closed_pile: bool
    clean_to_go_out: bool
    jokers: int
    joker_points: int
    throw_back: bool
    forgive_morto: bool


def switches_of(rules: Rules) -> Switches:
    return Switches(**{switch: getattr(rules, switch) for switch in SWITCHES})


class Other(NamedTuple):
    """Another seat, as the table and the log show it."""

    cards: int
    known: Bag
    """What it took from the pile and has not played since."""
    spurned: int
    """The cards it has discarded, or seen in the pile and left."""
    idle_takes: int
    face_down: bool


NOBODY = Other(0, EMPTY, 0, 0, False)


class Scene(NamedTuple):
    hand: Bag
    ours: Melds
    pile: Bag
    """All of it: a closed pile's buried cards are remembered."""
    top: int
    idle_take: bool
    """Whether this turn took the pile and has laid nothing so far."""
    lone_card: int
    """The card taken this turn, if it was the whole of an open pile."""
    theirs: Melds
    rules: Switches
    pace: int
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
    melds: Melds
    discard: int


def charge_of(scene: Scene) -> int:
    """A turn is free where the hand ends by itself: with four seats, or an opponent nearly out."""
    charges = CHARGES_WITH_A_CLOSED_PILE if scene.rules.closed_pile else CHARGES
    return charges[scene.pace] if scene.seats == 2 and not they_could_go_out(scene, 3) else 0


def turns_for_nobody_out(scene: Scene) -> int:
    """Such an end is charged as so many turns more. A closed pile lets the stock run out sooner."""
    return 18 if scene.rules.closed_pile else 10


def kept(ending: Ending) -> Bag:
    return less(ending.hand, single(ending.discard))


def pile_after(scene: Scene, ending: Ending) -> Bag:
    return joined(scene.pile, single(ending.discard))


def cards_to_draw(scene: Scene) -> int:
    return scene.stock + HAND_SIZE * scene.mortos


def has_canastra_to_go_out(scene: Scene, melds: Melds) -> bool:
    facts = survey(melds)
    longest = facts.longest_clean if scene.rules.clean_to_go_out else facts.longest
    return longest >= CANASTRA_LENGTH


def may_run_out(scene: Scene, melds: Melds) -> bool:
    return has_canastra_to_go_out(scene, melds) if scene.we_took_morto else scene.mortos > 0


def may_stop_at(scene: Scene, hand: Bag, melds: Melds) -> bool:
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
    if not scene.they_took_morto or not has_canastra_to_go_out(scene, scene.theirs):
        return False
    return scene.follower.cards <= within or 0 < scene.leader.cards <= within


def about_to_end(scene: Scene) -> bool:
    """Whether this is likely to be the seat's last turn."""
    return cards_to_draw(scene) < scene.seats or they_could_go_out(scene, 2)


def time_is_short(scene: Scene) -> bool:
    return cards_to_draw(scene) < 2 * scene.seats or they_could_go_out(scene, 5)


def hidden_card_points(scene: Scene) -> float:
    return points_in(scene.unseen, scene.rules.joker_points) / max(1, size_of(scene.unseen))


def _owed(scene: Scene, other: Other, per_hidden_card: float) -> float:
    if other.face_down:
        return float(MORTO_PENALTY)
    hidden = other.cards - size_of(other.known)
    return points_in(other.known, scene.rules.joker_points) + hidden * per_hidden_card


def _penalty_for_no_morto(scene: Scene, ending: Ending) -> int:
    mortos_left = scene.mortos - (runs_out(ending) and not scene.we_took_morto)
    return 0 if scene.rules.forgive_morto and not mortos_left else MORTO_PENALTY


def our_final_score(scene: Scene, ending: Ending, per_hidden_card: float) -> float:
    joker_points = scene.rules.joker_points
    owed = points_in(kept(ending), joker_points) + _owed(scene, scene.partner, per_hidden_card)
    score = table_points(ending.melds, joker_points) - owed
    if scene.we_took_morto:
        return score + GOING_OUT_BONUS * runs_out(ending)
    # A morto won with the hand's last discard stays face down, and is never forgiven.
    return score - (MORTO_PENALTY if runs_out(ending) else _penalty_for_no_morto(scene, ending))


def their_final_score(scene: Scene, ending: Ending, per_hidden_card: float) -> float:
    score = table_points(scene.theirs, scene.rules.joker_points)
    score -= 0 if scene.they_took_morto else _penalty_for_no_morto(scene, ending)
    owed = _owed(scene, scene.follower, per_hidden_card)
    return score - owed - _owed(scene, scene.leader, per_hidden_card)


def final_margin(scene: Scene, ending: Ending) -> float:
    """The hand's score difference if it ends here, with hidden cards at their average."""
    average = hidden_card_points(scene)
    return our_final_score(scene, ending, average) - their_final_score(scene, ending, average)
