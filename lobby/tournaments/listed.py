"""Entering people by name, from a list that an organiser types or pastes."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from ..name_lists import Row, read_list
from ..text_fields import NAME_TOO_LONG
from .board import Board
from .changes import TournamentError, locked
from .models import MOST_ENTRANTS, Event, Organiser, Out, Player, Tournament
from .pads import rename_pads

LONGEST_NAME = 48


@dataclass
class Entry:
    """How a line was read."""

    typed: str
    names: list[str]
    may_enter: bool = False
    is_ticked: bool = False
    remark: str = ""
    fault: str = ""


def entries_in(text: str, board: Board) -> list[Entry]:
    """Those who have been entered are known by name, so a longer list can be pasted again."""
    players = [each for each in board.players.values() if each.out != Out.REPLACED]
    entered = Counter(_key([each.name for each in line]) for line in board.entered.values())
    alone = {line[0] for line in entered if len(line) == 1}
    known = {player.name.casefold() for player in players}
    in_pairs, seen, entries = board.tournament.has_fixed_pairs, set[str](), []
    for row in read_list(text, in_pairs):
        for names in [row.names] if in_pairs or not row.names else [[each] for each in row.names]:
            entry, key = Entry(row.typed, names, fault=_fault_in(names)), _key(names)
            if not names:
                entry.remark = _("passed over")
            elif entered[key]:
                entered[key] -= 1
                entry.remark = _("entered already")
            elif not entry.fault:
                is_known = not (known - alone if len(names) > 1 else known).isdisjoint(key)
                entry.may_enter, entry.is_ticked = True, not (is_known or row.is_doubtful)
                entry.remark = _remark(row, is_known, not seen.isdisjoint(key), in_pairs)
            entries.append(entry)
            seen.update(key)
    return entries


def enter_list(tournament: Tournament, text: str, ticked: Collection[str]) -> int:
    """The entries with these numbers, from 0. Gives how many lines of the standings they are."""
    with locked(tournament) as board:
        check_open(board)
        entries = enumerate(entries_in(text, board))
        new = [entry.names for at, entry in entries if entry.may_enter and str(at) in ticked]
        _check_size(sum(map(len, new)) // (2 if tournament.has_fixed_pairs else 1))
        alone = [line[0] for line in board.entered.values() if len(line) == 1]
        for names in new:
            _enter(board, names, alone if len(names) > 1 else [])
        tournament.entrants.filter(players=None).delete()
        after = Board(tournament)
        _check_size(len(after.entered) - len(after.unpaired) // 2)
    return len(new)


def check_open(board: Board) -> None:
    if not board.has_rounds_to_come:
        raise TournamentError(_("The last round has begun, so it is too late to enter."))


def rename(tournament: Tournament, player: Player, name: str, organiser: Organiser) -> None:
    """For a slip in the list, or a substitute who has no phone."""
    with locked(tournament):
        is_new = tournament.players.filter(pk=player.pk).exclude(name=name).update(name=name)
        if is_new and player.places.exists():
            tournament.notes.create(event=Event.RENAMED, organiser=organiser, player=player)
    rename_pads(tournament)


def _enter(board: Board, names: list[str], alone: list[Player]) -> None:
    """Someone who is in with no partner is that name, and keeps their results."""
    tournament, known = board.tournament, dict[int, Player]()
    for at, name in enumerate(names):
        for player in [each for each in alone if each.name.casefold() == name.casefold()][:1]:
            alone.remove(player)
            known[at] = player
    played = [each.entrant_id for each in known.values() if each.entrant_id in board.have_played]
    if len(played) > 1:
        both = _("%(names)s have each played in another pair.")
        raise TournamentError(both % {"names": " + ".join(names)})
    entrant_id = played[0] if played else tournament.entrants.create().pk
    for at, name in enumerate(names):
        player = known.get(at) or Player(tournament=tournament, name=name)
        player.entrant_id = entrant_id
        player.save()


def _remark(row: Row, is_known: bool, is_repeated: bool, in_pairs: bool) -> str:
    if is_known:
        return _("This name has been entered before. Tick it only for another person.")
    if row.is_doubtful:
        return _("This may not be an entry. Tick it if it is.")
    if is_repeated:
        return _("a repeated name, taken as another person")
    return _("no partner yet") if in_pairs and len(row.names) == 1 else ""


def _fault_in(names: list[str]) -> str:
    if len(names) > 2:
        many = _("This line has %(count)s names, and a pair has two. Put a “/” between them.")
        return many % {"count": len(names)}
    if any(len(name) > LONGEST_NAME for name in names):
        return NAME_TOO_LONG % {"limit_value": LONGEST_NAME}
    return ""


def _check_size(entrants: int) -> None:
    if entrants > MOST_ENTRANTS:
        too_many = _("That would be more than %(most)s entrants.") % {"most": MOST_ENTRANTS}
        raise TournamentError(too_many, 400)


def _key(names: list[str]) -> tuple[str, ...]:
    return tuple(sorted(name.casefold() for name in names))
