"""Work that runs on the event loop with nobody awaiting it."""

import asyncio
import contextvars
import logging
from collections.abc import Coroutine
from typing import Any

logger = logging.getLogger(__name__)

# The loop holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Start the work, free of the request or socket that happened to need it first."""
    task = asyncio.create_task(work, context=contextvars.Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    try:
        # This also makes a cancelled task let go of its frames, which lead back to its owner.
        task.result()
    except asyncio.CancelledError:
        pass
    except Exception:
        logger.exception("A background task failed")
