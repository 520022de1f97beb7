"""The `draft` message: an opening in the making. Only the browser keeps its steps."""

from collections.abc import Sequence
from typing import Any

from .. import rules
from ..matches.refusals import RefusedError, TableReason
from ..matches.table import Table
from ..rules.draft import Draft, draft_of


def draft_message(table: Table, seat: int, version: int, steps: Sequence[str]) -> dict[str, Any]:
    position = table.in_play
    if version != table.match.version:
        raise RefusedError(TableReason.STALE)
    if position is None:
        raise RefusedError(TableReason.MATCH_OVER if table.match.over else TableReason.NOT_DEALT)
    if position.turn != seat:
        raise RefusedError(TableReason.NOT_YOUR_TURN)
    draft = read_draft(position, steps)
    options = rules.single_card_options(draft.position)
    options.pop(rules.UNSEEN, None)
    opening = [position.opening_due(team) for team in rules.TEAMS]
    return {
        "type": "draft",
        "version": version,
        "steps": steps,
        "view": {**draft.view(), "opening": opening, "may_undo": True, "drafted": draft.points},
        "options": options,
        "move": str(draft.move) if draft.move else None,
    }


def read_draft(position: rules.Position, steps: Sequence[str]) -> Draft:
    return draft_of(position, map(rules.parse_move, steps))
