"""The whole state of one hand, hidden cards included. It never changes: see `turn.play`."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from .cards import Card, Cards
from .melds import Meld
from .moves import Draw, Move
from .ruleset import Rules
from .variants import OPEN

T = TypeVar("T")

Phase: TypeAlias = Literal["draw", "play", "over"]
Melds: TypeAlias = tuple[Meld, ...]

TEAMS = (0, 1)
IDLE_TAKES_ALLOWED = 3

UNSEEN: Card = "??"
"""Stands for each card that a seat cannot see. It fits no meld, and cannot be scored."""


def team_of(seat: int) -> int:
    return seat % 2


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with `item` at `index`, which may be one past the end."""
    return (*items[:index], item, *items[index + 1 :])


class Played(NamedTuple):
    """One entry of the hand's public history."""

    seat: int
    move: Move
    taken: Cards = ()
    """The pile, if the move took it and it lay open."""
    won_morto: bool = False
    pile_size: int = 0
    """The size of the pile, if the move took it and it lay closed."""
    thrown: Card | None = None
    """By a redraw."""
    threes: Cards = ()
    """The red 3s that went down after the move."""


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
    threes: tuple[Cards, ...] = ((), ())
    """By team: the red 3s that are down."""
    vulnerable: tuple[bool, ...] = (False, False)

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
    def left_to_draw(self) -> int:
        """Of the stock, whose last cards some games never draw."""
        return max(0, len(self.stock) - self.rules.dead_stock)

    @property
    def may_take(self) -> bool:
        """Of a closed pile, only that there is one: everyone is told, so no hand may bear on it."""
        if self.phase != "draw" or not self.pile or self.pile_is_locked:
            return False
        return len(self.pile) > 1 or self.idle_takes[self.turn] < IDLE_TAKES_ALLOWED

    @property
    def pile_is_locked(self) -> bool:
        return bool(self.pile) and self.pile[-1] in self.rules.never_melded

    @property
    def may_redraw(self) -> bool:
        just_drew = self.rules.redraw and len(self.log) == 1 and self.log[0].move == Draw()
        return just_drew and self.phase == "play" and bool(self.stock) and not self.pile

    def opening_due(self, team: int) -> int:
        """What the team's next lay must be worth, or 0."""
        return self.rules.opening if self.vulnerable[team] and not self.melds[team] else 0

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

    @property
    def may_discard_last_card(self) -> bool:
        """With no morto to take, one card is left only if that morto went to replace a red 3."""
        return not self.took_morto[self.team] or self.may_run_out(self.melds[self.team])

    @property
    def must_end_by_discard(self) -> bool:
        """Whether running out would be going out, which these rules allow only by a discard."""
        return self.rules.out_by_discard and self.took_morto[self.team]
