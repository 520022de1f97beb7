"""Reading what a table's socket is sent. See docs/socket.md."""

import json
from typing import Any

from .. import rules
from ..matches.refusals import RefusedError, TableReason

MAX_MESSAGE_LENGTH = 2048
PHRASES = ("hello", "good_luck", "nice_play", "oops", "thanks", "one_moment", "good_game")
REACTIONS = ("thumbs_up", "laugh", "wow", "cry", "clap")

_FIELDS: dict[str, dict[str, type]] = {
    "move": {"version": int, "move": str},
    "ready": {"commitment": str, "seed": str},
    "preview": {"version": int, "cards": list},
    "say": {"phrase": str},
    "ping": {},
    "resign": {},
    "leave": {},
    "back": {},
}


def read_request(text: str | None) -> tuple[str, dict[str, Any]] | None:
    """The message's type and its checked fields, or None for a type that we do not know."""
    message = _read_json(text)
    kind = message.get("type") if isinstance(message, dict) else None
    if not isinstance(kind, str):
        raise RefusedError(TableReason.BAD_MESSAGE)
    if kind not in _FIELDS:
        return None
    if kind == "ready":
        message.setdefault("seed", "")
    fields = {name: message.get(name) for name in _FIELDS[kind]}
    if not all(type(fields[name]) is wanted for name, wanted in _FIELDS[kind].items()):
        raise RefusedError(TableReason.BAD_MESSAGE)
    if not _values_make_sense(fields):
        raise RefusedError(TableReason.BAD_MESSAGE)
    return kind, fields


def _read_json(text: str | None) -> Any:
    if text and len(text) > MAX_MESSAGE_LENGTH:
        raise RefusedError(TableReason.TOO_LARGE)
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        raise RefusedError(TableReason.BAD_MESSAGE) from None


def _values_make_sense(fields: dict[str, Any]) -> bool:
    match fields:
        case {"seed": seed}:
            return rules.is_seed(seed)
        case {"phrase": phrase}:
            return phrase in PHRASES + REACTIONS
        case {"cards": cards}:
            return bool(cards) and all(isinstance(card, str) for card in cards)
    return True
