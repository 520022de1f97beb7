"""The score of a hand that ends with this turn, with the hidden cards guessed."""

from .bags import size_of
from .melds import Melds, has_canastra, table_points
from .scene import Ending, Other, Scene, goes_out, kept, wins_morto
from .switches import Switches
from .values import points_in


def hidden_card_points(scene: Scene) -> float:
    return points_in(scene.unseen, scene.rules.values) / max(1, size_of(scene.unseen))


def points_down(rules: Switches, melds: Melds, threes: int) -> int:
    """Of a team's melds and red 3s."""
    bonus = threes * rules.red_three_bonus
    return table_points(melds, rules.values) + (bonus if has_canastra(melds) else -bonus)


def _owed(scene: Scene, other: Other, per_hidden_card: float) -> float:
    if other.face_down and not scene.rules.face_down_morto_counts:
        return float(scene.rules.morto_penalty)
    hidden = other.cards - size_of(other.known)
    return points_in(other.known, scene.rules.values) + hidden * per_hidden_card


def _penalty_for_no_morto(scene: Scene, ending: Ending) -> int:
    mortos_left = scene.mortos - wins_morto(scene, ending)
    return 0 if scene.rules.forgive_morto and not mortos_left else scene.rules.morto_penalty


def our_final_score(scene: Scene, ending: Ending, per_hidden_card: float) -> float:
    rules = scene.rules
    owed = points_in(kept(ending), rules.values) + _owed(scene, scene.partner, per_hidden_card)
    score = points_down(rules, ending.melds, scene.our_threes) - owed
    if scene.we_took_morto:
        return score + rules.going_out_bonus * goes_out(scene, ending)
    if not wins_morto(scene, ending):
        return score - _penalty_for_no_morto(scene, ending)
    # A morto won with the hand's last discard stays face down, and is never forgiven.
    cards = rules.hand_size * per_hidden_card
    return score - (cards if rules.face_down_morto_counts else rules.morto_penalty)


def their_final_score(scene: Scene, ending: Ending, per_hidden_card: float) -> float:
    score = points_down(scene.rules, scene.theirs, scene.their_threes)
    score -= 0 if scene.they_took_morto else _penalty_for_no_morto(scene, ending)
    owed = _owed(scene, scene.follower, per_hidden_card)
    return score - owed - _owed(scene, scene.leader, per_hidden_card)


def final_margin(scene: Scene, ending: Ending) -> float:
    """The hand's score difference if it ends here, with hidden cards at their average."""
    average = hidden_card_points(scene)
    return our_final_score(scene, ending, average) - their_final_score(scene, ending, average)
