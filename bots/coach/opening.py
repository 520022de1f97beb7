"""Why a vulnerable team has not opened yet."""

from collections import Counter
from collections.abc import Sequence

from games import rules
from games.rules import Card, Lay, Meld, Opening, Position
from games.rules.draft import without_opening

from .facts import Reason, reason


def why_not_open(position: Position) -> Reason | None:
    """After the draw. None if the hand holds no meld."""
    due, held = position.opening_due(position.team), Counter(position.hand)
    lays = (move for move in rules.legal_moves(without_opening(position)) if isinstance(move, Lay))
    melds = [rules.read_meld(lay.cards, position.rules) for lay in lays]
    if not any(isinstance(move, Lay | Opening) for move in rules.legal_moves(position)):
        points = _most_points(melds, held, due)
        return reason("opening_is_short", number=points) if 0 < points < due else None
    if _most_points([meld for meld in melds if meld.clean], held, due) < due:
        return reason("opening_needs_wild")
    return reason("opens_later")


def _most_points(melds: Sequence[Meld], held: Counter[Card], enough: int) -> int:
    """Of melds that these cards make at once. The search stops at `enough`."""
    melds, most = [meld for meld in melds if Counter(meld.cards) <= held], 0
    for at, meld in enumerate(melds):
        if most >= enough:
            break
        rest = _most_points(melds[at:], held - Counter(meld.cards), enough - meld.points)
        most = max(most, meld.points + rest)
    return most
