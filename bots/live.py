"""Computers at live tables. They see a view, and move through the same service as people."""

import asyncio
import logging
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, cast

from games import rules
from games.live.hub import LiveTable
from games.matches import service
from games.models import Level, Match
from games.web.database import DatabaseUnavailableError
from games.web.tasks import spawn

from . import mind

logger = logging.getLogger(__name__)

STAND_IN_LEVEL = Level.HARD

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="computer")
_thinking_at: set[LiveTable] = set()


def take_turns(live: LiveTable, **kwargs: Any) -> None:
    if live not in _thinking_at:
        _thinking_at.add(live)
        spawn(_play_while_to_move(live))


def bot_view(match: Match, position: rules.Position, seat: int) -> mind.BotView:
    """All that a computer is given: the seat's view, the public log and the match score."""
    score = {"target": match.target, "totals": match.totals}
    view = {**rules.view_of(position, seat), "log": rules.log_of(position), "match": score}
    return cast(mind.BotView, view)


def decide(level: str, match: Match, position: rules.Position) -> rules.Move:
    """The computer's move. If it fails, the table still goes on with a legal one."""
    view = bot_view(match, position, position.turn)
    if match.first_totals:
        view["match"] = {"target": match.target, "totals": match.first_totals}
    try:
        move = rules.parse_move(mind.choose_move(level, view))
        rules.play(position, move)
    except Exception as error:
        # Where it failed, but not the message, which may name the computer's cards.
        where = "".join(traceback.format_tb(error.__traceback__))
        logger.error("The %s computer failed in %s: %s\n%s", level, match, type(error), where)
        return _plain_move(position)
    return move


def _plain_move(position: rules.Position) -> rules.Move:
    moves = rules.legal_moves(position)
    discards = [move for move in moves if isinstance(move, rules.Discard)]
    return min(discards, key=lambda move: rules.is_wild(move.card)) if discards else moves[0]


async def _play_while_to_move(live: LiveTable) -> None:
    loop = asyncio.get_running_loop()
    try:
        while (seat := live.table.computer_to_move) and (position := live.table.position):
            match, level = live.table.match, seat.level or STAND_IN_LEVEL.value
            move = await loop.run_in_executor(_thread, decide, level, match, position)
            # If the table moved on meanwhile, the version is stale and the move is dropped.
            await live.change(
                partial(
                    service.play_move,
                    seat=seat.number,
                    version=match.version,
                    move=move,
                    by_computer=True,
                    strategy=mind.LEVELS[level].label,
                )
            )
    except DatabaseUnavailableError:
        # After the outage the watchdog calls the computer again.
        await live.tell_of_outage()
    finally:
        _thinking_at.discard(live)
