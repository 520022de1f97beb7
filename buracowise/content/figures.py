"""The numbers that the pages quote, taken from the rules so that the two cannot disagree."""

from django.utils.formats import number_format
from django.utils.text import get_text_list

from games.rules.deal import HAND_SIZE, MORTOS
from games.rules.melds import CANASTRA_BONUS, CANASTRA_LENGTH, PLACES, SHORTEST_MELD
from games.rules.position import IDLE_TAKES_ALLOWED
from games.rules.scoring import GOING_OUT_BONUS, MORTO_PENALTY, TARGETS
from games.rules.variants import SWITCHES, Rules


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
        "hand_size": HAND_SIZE,
        "stock_for_two": deck_size - (2 + MORTOS) * HAND_SIZE,
        "stock_for_four": deck_size - (4 + MORTOS) * HAND_SIZE,
        "idle_takes": IDLE_TAKES_ALLOWED,
        "shortest_meld": SHORTEST_MELD,
        "longest_meld": len(PLACES),
        "canastra_length": CANASTRA_LENGTH,
        "going_out_bonus": GOING_OUT_BONUS,
        "morto_penalty": MORTO_PENALTY,
    } | {f"{kind}_bonus": bonus for kind, bonus in CANASTRA_BONUS.items()}
    targets = get_text_list([written(target) for target in TARGETS])
    return {name: written(number) for name, number in numbers.items()} | {"targets": str(targets)}
