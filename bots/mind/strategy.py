"""What a computer player is: a name, a version, and a move for every view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NotRequired

from games.rules import LogEntry, View
from games.rules.match import MatchScore as MatchScore


class BotView(View):
    """All that a computer is given: the seat's view, the public log and the match score."""

    log: list[LogEntry]
    match: NotRequired[MatchScore]


@dataclass(frozen=True)
class Strategy:
    name: str
    version: str
    """It changes whenever some view would get another move. It is stored with each move."""
    choose: Callable[[BotView], str]
    """The move of the seat whose turn it is. The same view always gets the same move."""

    @property
    def label(self) -> str:
        return f"{self.name} {self.version}"
