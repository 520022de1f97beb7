"""The numbers that the pages quote, taken from the rules so that the two cannot disagree."""

from django.utils.formats import number_format
from django.utils.text import get_text_list

from games.rules import SWITCHES, Rules
from games.rules.deal import MORTOS
from games.rules.melds import CANASTRA_LENGTH, SHORTEST_MELD, longest_sequence
from games.rules.position import IDLE_TAKES_ALLOWED


def written(number: int) -> str:
    """The number as the reader's language writes it, with a true minus sign."""
    return number_format(number, force_grouping=True).replace("-", "−")


def figures(rules: Rules) -> dict[str, str]:
    deck_size = len(rules.deck)
    numbers = {
        "deck_size": deck_size,
        "deck_without_jokers": deck_size - rules.jokers,
        "jokers": rules.jokers,
        "joker_points": rules.joker_points,
        "low_joker_points": min(SWITCHES["joker_points"]),
        "hand_size": rules.hand_size,
        "stock_for_two": deck_size - (2 + MORTOS) * rules.hand_size,
        "stock_for_four": deck_size - (4 + MORTOS) * rules.hand_size,
        "idle_takes": IDLE_TAKES_ALLOWED,
        "shortest_meld": SHORTEST_MELD,
        "longest_meld": longest_sequence(rules),
        "canastra_length": CANASTRA_LENGTH,
        "going_out_bonus": rules.going_out_bonus,
        "morto_penalty": rules.morto_penalty,
    } | {f"{kind}_bonus": bonus for kind, bonus in rules.bonuses.items()}
    targets = get_text_list([written(target) for target in rules.targets])
    return {name: written(number) for name, number in numbers.items()} | {"targets": str(targets)}
