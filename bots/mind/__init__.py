"""How the computer chooses a move, from a seat's view alone."""

from itertools import combinations
from typing import NotRequired, TypedDict

from games.rules import LogEntry, View, find_meld, is_wild


class MatchScore(TypedDict):
    target: int
    totals: list[int]


class BotView(View):
    log: list[LogEntry]
    match: NotRequired[MatchScore]


def choose_move(level: str, view: BotView) -> str:
    if view["phase"] == "draw":
        return "draw"
    hand = view["hand"]
    for index, meld in enumerate(view["melds"][view["seat"] % 2]):
        for card in hand:
            if len(hand) > 2 and not is_wild(card) and find_meld([*meld["cards"], card]):
                return f"add {index} {card}"
    for cards in combinations(hand, 3):
        if len(hand) > 4 and find_meld(cards):
            return " ".join(("lay", *cards))
    return f"discard {min(hand, key=is_wild)}"
