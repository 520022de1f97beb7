"""The live parts of a tournament's pages: one that all share, and what one visitor is to do now."""

import hashlib
import math
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from games.models import Match, Seat
from games.rules import TEAMS

from .board import Board
from .models import Note, Out, Place, Player, Round, RoundTable
from .standings import Line

NOTES_SHOWN = 6


@dataclass(frozen=True)
class SideShown:
    places: list[Place | None]
    """None is a computer."""
    points: int | None
    victory_points: int | None
    away: list[Place | None]

    @property
    def scores_nothing(self) -> bool:
        return any(self.places) and all(place.absent for place in self.places if place)


@dataclass(frozen=True)
class TableShown:
    table: RoundTable
    sides: list[SideShown]
    match: Match | None
    """While it is being played."""

    @property
    def hand(self) -> int:
        return len((self.match or self.table).scores) + 1


def table_shown(board: Board, table: RoundTable) -> TableShown:
    match = None if table.over else board.matches.get(table.match_id)
    is_sealed = table.round_id == board.sealed_round_id
    points = None if is_sealed else match.totals if match else table.points
    by_seat = {place.seat: place for place in board.places_at[table]}
    away = {seat.number for seat in match.seats.all() if not seat.playing} if match else set()
    sides = []
    for team in TEAMS:
        seats = range(team, board.tournament.settings.mode.seats, 2)
        sides.append(
            SideShown(
                [by_seat.get(seat) for seat in seats],
                points[team] if points else None,
                table.victory_points[team] if table.over and not is_sealed else None,
                [by_seat.get(seat) for seat in seats if seat in away],
            )
        )
    return TableShown(table, sides, match)


def resting_in(board: Board, round: Round | None) -> list[Player]:
    return [each.player for each in board.places_at[None] if round and each.round_id == round.pk]


class Shared:
    def __init__(self, board: Board) -> None:
        self.board = board

    @property
    def tables(self) -> list[TableShown]:
        return [table_shown(self.board, table) for table in self.board.tables_of(self.board.round)]

    @property
    def resting(self) -> list[Player]:
        return resting_in(self.board, self.board.round)

    @property
    def partnerless(self) -> list[Player]:
        drawn = self.board.to_draw
        lone = (line[0] for entrant, line in self.board.entered.items() if entrant not in drawn)
        return [player for player in lone if player not in self.board.place_now]

    @property
    def podium(self) -> list[Line]:
        lines = self.board.standings if self.board.over else []
        return [line for line in lines if line.place <= 3 and line.played]

    @property
    def best_without_luck(self) -> list[Line]:
        lines = [line for line in self.board.standings if line.margins]
        best = max((line.margin for line in lines), default=0)
        return [line for line in lines if line.margin == best > 0]

    @cached_property
    def notes(self) -> list[Note]:
        """The latest."""
        return notes_of(self.board, self.board.tournament.notes.all()[:NOTES_SHOWN])

    def html(self, is_organiser: bool = False, on_television: bool = False) -> SafeString:
        board = self.board
        context = {"board": board, "tournament": board.tournament, "shared": self}
        context |= {"is_organiser": is_organiser, "on_television": on_television}
        return render_to_string("lobby/tournaments/board.html", context)


def notes_of(board: Board, notes: QuerySet[Note]) -> list[Note]:
    found = list(notes.select_related("organiser", "table__round"))
    for note in found:
        note.player = board.players.get(note.player_id or 0)
        note.substitute = board.players.get(note.substitute_id or 0)
        if note.table and note.table.round_id == board.sealed_round_id:
            note.figures = {}
    return found


class Outlook:
    """What a tournament means for one visitor just now."""

    def __init__(self, board: Board, person_id: int | None) -> None:
        self.board, self.person_id = board, person_id
        self.player, self.organiser = (
            board.by_person.get(person_id),
            board.organisers.get(person_id),
        )
        self.place = board.place_now.get(self.player)
        self.table = self.place.table if self.place else None
        self.match = board.matches.get(self.table.match_id) if self.table else None

    @property
    def is_entered(self) -> bool:
        return self.player is not None and not self.player.out

    @property
    def was_replaced(self) -> bool:
        players = self.board.players.values() if self.person_id and not self.player else ()
        return any(player.person_id == self.person_id for player in players)

    @property
    def may_enter(self) -> bool:
        is_free = self.player is None or self.player.out == Out.LEFT
        return is_free and self.board.has_rounds_to_come

    @property
    def seat(self) -> Seat | None:
        """If it is this browser's."""
        seats = self.match.seats.all() if self.match else ()
        return next((seat for seat in seats if seat.player_id == self.person_id), None)

    @property
    def is_playing(self) -> bool:
        return self.is_entered and self.table is not None and not self.table.over

    @property
    def is_called(self) -> bool:
        """To a table that they have yet to open."""
        return self.is_playing and self.seat is not None and self.seat.invited

    @property
    def shown(self) -> TableShown | None:
        return table_shown(self.board, self.table) if self.table else None

    @property
    def line(self) -> Line | None:
        entrant = self.player.entrant_id if self.player else None
        return next((line for line in self.board.standings if line.entrant_id == entrant), None)

    @property
    def partner(self) -> Player | None:
        pair = self.board.entered.get(self.player.entrant_id, []) if self.player else []
        return next((each for each in pair if each != self.player), None)

    @property
    def needs_partner(self) -> bool:
        is_wanted = self.board.tournament.has_fixed_pairs and self.board.has_rounds_to_come
        return is_wanted and self.is_entered and self.partner is None

    @property
    def seconds_left(self) -> int | None:
        return _seconds_to(self.board.time_up_at)

    @property
    def seconds_to_next(self) -> int | None:
        return _seconds_to(self.board.next_round_at)

    @property
    def page_key(self) -> str:
        """It changes when the whole page must be drawn again."""
        tournament = self.board.tournament
        drawn = [tournament.title, tournament.round_count, tournament.minutes, self.board.over]
        drawn.append(tournament.real_cards and bool(self.board.rounds))
        drawn += [self.is_entered, self.may_enter, self.needs_partner, bool(self.organiser)]
        return hashlib.sha256(repr(drawn).encode()).hexdigest()[:12]

    def html(self, on_television: bool = False) -> SafeString:
        context = {"board": self.board, "tournament": self.board.tournament, "you": self}
        name = "now_on_television" if on_television else "now"
        return render_to_string(f"lobby/tournaments/{name}.html", context)


def _seconds_to(moment: datetime | None) -> int | None:
    return max(0, math.ceil((moment - timezone.now()).total_seconds())) if moment else None
