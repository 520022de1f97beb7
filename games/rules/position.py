"""The whole state of one hand, hidden cards included. It never changes: see `turn.play`."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from .cards import Cards
from .melds import Meld
from .moves import Move

Phase: TypeAlias = Literal["draw", "play", "over"]
Melds: TypeAlias = tuple[Meld, ...]

TEAMS = (0, 1)
IDLE_TAKES_ALLOWED = 3


def team_of(seat: int) -> int:
    return seat % 2


class Played(NamedTuple):
    """One entry of the hand's public history."""

    seat: int
    move: Move
    taken: Cards = ()
    """The pile, if the move took it."""
    won_morto: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    hands: tuple[Cards, ...]
    stock: Cards
    """`stock[0]` is drawn next."""
    pile: Cards = ()
    """The last card is the top."""
    mortos: tuple[Cards, ...] = ()
    melds: tuple[Melds, ...] = ((), ())
    took_morto: tuple[bool, ...] = (False, False)
    turn: int = 0
    phase: Phase = "draw"
    face_down: frozenset[int] = frozenset()
    """Seats whose hand is a morto that they may not look at before their next turn."""
    idle_takes: tuple[int, ...] = (0, 0, 0, 0)
    """By seat: the turns running in which it took the pile and laid nothing."""
    went_out: int | None = None
    log: tuple[Played, ...] = ()
    before: "Position | None" = field(default=None, compare=False, repr=False)
    """Where `undo` leads, if the last move can be undone."""

    @property
    def team(self) -> int:
        """The team to move."""
        return team_of(self.turn)

    @property
    def hand(self) -> Cards:
        """The cards of the seat to move."""
        return self.hands[self.turn]

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def may_take(self) -> bool:
        if self.phase != "draw" or not self.pile:
            return False
        return len(self.pile) > 1 or self.idle_takes[self.turn] < IDLE_TAKES_ALLOWED

    def has_clean_canastra(self, team: int) -> bool:
        return any(meld.is_clean_canastra for meld in self.melds[team])

    def may_run_out(self, melds: Melds) -> bool:
        """Whether the seat to move could empty its hand if its team's melds were these."""
        if self.took_morto[self.team]:
            return any(meld.is_clean_canastra for meld in melds)
        return bool(self.mortos)
