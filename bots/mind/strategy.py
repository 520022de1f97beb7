"""What a computer player is: a name, a version, and a move for every view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NotRequired, cast

from games.rules import LogEntry, Position, View, log_of, view_of
from games.rules.match import MatchScore as MatchScore


class BotView(View):
    """All that a computer is given: the seat's view, the public log and the match score."""

    log: list[LogEntry]
    match: NotRequired[MatchScore]


def view_in(position: Position, match: MatchScore | None = None) -> BotView:
    """Of the seat to move."""
    view = {**view_of(position, position.turn), "log": log_of(position)}
    return cast(BotView, view | {"match": match} if match else view)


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
