"""The arena: bots against bots on duplicate deals, with figures on strength and conduct."""

from .contest import Contest, run_contest
from .players import ArenaError
from .report import Report

__all__ = ["ArenaError", "Contest", "Report", "run_contest"]
