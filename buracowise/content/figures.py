"""The numbers that the pages quote, taken from the rules so that the two cannot disagree."""

from django.utils.formats import number_format
from django.utils.text import get_text_list

from games.rules import Rules
from games.rules.deal import MORTOS
from games.rules.match import MATCH_LENGTHS, VICTORY_POINTS
from games.rules.melds import CANASTRA_LENGTH, SHORTEST_MELD, longest_sequence
from games.rules.position import IDLE_TAKES_ALLOWED


def written(number: int) -> str:
    """The number as the reader's language writes it, with a true minus sign."""
    return number_format(number, force_grouping=True).replace("-", "−")


def figures(rules: Rules) -> dict[str, str]:
    deck_size = len(rules.deck)
    undealt = deck_size - MORTOS * rules.hand_size - rules.turned_up
    numbers = {
        "deck_size": deck_size,
        "deck_without_jokers": deck_size - rules.jokers,
        "jokers": rules.jokers,
        "joker_points": rules.joker_points,
        "hand_size": rules.hand_size,
        "stock_for_two": undealt - 2 * rules.hand_size,
        "stock_for_four": undealt - 4 * rules.hand_size,
        "dead_stock": rules.dead_stock,
        "idle_takes": IDLE_TAKES_ALLOWED,
        "shortest_meld": SHORTEST_MELD,
        "longest_meld": longest_sequence(rules),
        "canastra_length": CANASTRA_LENGTH,
        "going_out_bonus": rules.going_out_bonus,
        "morto_penalty": rules.morto_penalty,
        "red_three_bonus": rules.red_three_bonus,
        "black_three_points": rules.points["3S"],
        "usual_target": rules.usual_target or 0,
        "fewest_hands": min(MATCH_LENGTHS),
        "most_hands": max(MATCH_LENGTHS),
        "victory_points": VICTORY_POINTS,
    } | {f"{kind}_bonus": bonus for kind, bonus in rules.bonuses.items()}
    targets = get_text_list([written(target) for target in rules.targets])
    return {name: written(number) for name, number in numbers.items()} | {"targets": str(targets)}
