"""Players with one bad habit each, who otherwise play as Medium does."""

from collections.abc import Callable

from bots.mind import choose_move
from bots.mind.courtesy import legal_discards
from bots.mind.outlook import Outlook
from bots.mind.plays import made, plays_in
from bots.mind.strategy import view_in
from games import rules
from games.rules import Position


def _medium(position: Position) -> str:
    return choose_move("medium", view_in(position))


def never_lays(position: Position) -> str:
    move = _medium(position)
    if position.phase == "draw":
        return "take" if move == "take" else "draw"
    feeding = Outlook(position, None).feeding
    card = min(legal_discards(position), key=lambda card: (rules.is_wild(card), card in feeding))
    return move if move.startswith("discard") else f"discard {card}"


def feeds_them(position: Position) -> str:
    move = _medium(position)
    gifts = sorted(Outlook(position, None).feeding.intersection(legal_discards(position)))
    return f"discard {gifts[0]}" if gifts and move.startswith("discard") else move


def wastes_wilds(position: Position) -> str:
    """It puts each on the first meld that takes it, or else throws it away."""
    move = _medium(position)
    if not move.startswith("discard"):
        return move
    waste = (step for step in plays_in(position) if step.old and step.spends_wild)
    if step := next((step for step in waste if made(position, step)), None):
        return str(step.move)
    wilds = list(filter(rules.is_wild, legal_discards(position)))
    return f"discard {wilds[0]}" if wilds else move


def never_takes(position: Position) -> str:
    return "draw" if position.phase == "draw" else _medium(position)


BAD_PLAYERS: dict[str, Callable[[Position], str]] = {
    "never lays": never_lays,
    "feeds them": feeds_them,
    "wastes wilds": wastes_wilds,
    "never takes": never_takes,
}
THEMES = dict(zip(BAD_PLAYERS, ("laying", "feeding", "wilds", "taking"), strict=True))
"""What the review should tell each."""
