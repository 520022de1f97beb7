"""A finished hand as the pictures that the browser steps through, since it holds no rules."""

from collections.abc import Iterable, Iterator
from typing import Any

from .. import rules


def frames_of(record: dict[str, Any], seat: int) -> dict[str, Any]:
    """The hand's log, and a frame for its start and for each entry. It holds every card."""
    positions = list(rules.replay(record))
    frames = (_frame(position, seat) for position in positions)
    return {"log": rules.log_of(positions[-1]), "frames": list(_changes(frames))}


def _frame(position: rules.Position, seat: int) -> dict[str, Any]:
    return {
        **rules.view_of(position, seat),
        "score": rules.score(position),
        "all_hands": position.hands,
        "pile_cards": position.pile,
        "stock_cards": position.stock,
        "morto_cards": position.mortos,
    }


def _changes(frames: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Of each frame, the keys that differ from the frame before."""
    before: dict[str, Any] = {}
    for frame in frames:
        yield {key: value for key, value in frame.items() if before.get(key) != value}
        before = frame
