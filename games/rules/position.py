"""The whole state of one hand, hidden cards included. It never changes: see `turn.play`."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from .cards import Card, Cards
from .melds import Meld
from .moves import Move
from .variants import OPEN, Rules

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
    """The pile, if the move took it and it lay open."""
    won_morto: bool = False
    pile_size: int = 0
    """The size of the pile, if the move took it and it lay closed."""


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
    rules: Rules = OPEN
    lone_card: Card | None = None
    """Where the rules forbid throwing it back: the lone card taken this turn, until it is laid."""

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
        """Of a closed pile, only that there is one: everyone is told, so no hand may bear on it."""
        if self.phase != "draw" or not self.pile:
            return False
        return len(self.pile) > 1 or self.idle_takes[self.turn] < IDLE_TAKES_ALLOWED

    @property
    def pile_in_sight(self) -> Cards:
        return self.pile[-1:] if self.rules.closed_pile else self.pile

    @property
    def barred(self) -> Card | None:
        """The card that the seat to move may not discard, if there is one."""
        card = self.lone_card
        return card if card and any(other != card for other in self.hand) else None

    def has_clean_canastra(self, team: int) -> bool:
        return any(meld.is_clean_canastra for meld in self.melds[team])

    def has_canastra_to_go_out(self, melds: Melds) -> bool:
        if self.rules.clean_to_go_out:
            return any(meld.is_clean_canastra for meld in melds)
        return any(meld.canastra for meld in melds)

    def may_run_out(self, melds: Melds) -> bool:
        """Whether the seat to move could empty its hand if its team's melds were these."""
        if self.took_morto[self.team]:
            return self.has_canastra_to_go_out(melds)
        return bool(self.mortos)
