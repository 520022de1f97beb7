"""Entering people by name, from a list that an organiser types or pastes."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.utils.translation import gettext as _

from ..name_lists import read_list
from .board import Board
from .changes import TournamentError, locked
from .models import MOST_ENTRANTS, Event, Organiser, Out, Player, Tournament
from .pads import rename_pads

LONGEST_NAME = 48


@dataclass
class Entry:
    """How a line was read. With no names it is passed over."""

    typed: str
    names: list[str]
    fault: str = ""
    is_entered: bool = False
    is_namesake: bool = False

    @property
    def is_new(self) -> bool:
        return bool(self.names) and not self.is_entered


def entries_in(text: str, board: Board) -> list[Entry]:
    """Those who have been entered are known by name, so a longer list can be pasted again."""
    in_pairs = board.tournament.has_fixed_pairs
    entries = []
    for typed, names in read_list(text, in_pairs):
        groups = [names] if in_pairs or not names else [[name] for name in names]
        entries += [Entry(typed, group, _fault_in(group)) for group in groups]
    lines = defaultdict[int, list[str]](list)
    for player in board.players.values():
        if player.out != Out.REPLACED and not (player.out and player.entrant_id in board.entered):
            lines[player.entrant_id].append(player.name)
    entered = Counter(map(_key, lines.values()))
    paired = {name for line in entered if len(line) > 1 for name in line}
    seen = set[str]()
    for entry in (each for each in entries if each.names):
        key = _key(entry.names)
        entry.is_entered = entered[key] > 0 or (len(key) == 1 and key[0] in paired)
        entered[key] -= 1
        entry.is_namesake = entry.is_new and not (seen | paired).isdisjoint(key)
        seen |= set(key)
    return entries


def enter_list(tournament: Tournament, text: str) -> int:
    """All of it or none. Gives how many lines of the standings it made."""
    with locked(tournament) as board:
        new = [entry for entry in entries_in(text, board) if entry.is_new]
        check_list(board, new)
        alone = [line[0] for line in board.entered.values() if len(line) == 1]
        for entry in new:
            _enter(board, entry.names, alone if len(entry.names) > 1 else [])
        tournament.entrants.filter(players=None).delete()
        after = Board(tournament)
        _check_size(len(after.entered) - len(after.unpaired) // 2)
    return len(new)


def check_list(board: Board, entries: list[Entry]) -> None:
    if not board.has_rounds_to_come:
        raise TournamentError(_("The last round has begun, so it is too late to enter."))
    if any(entry.fault for entry in entries):
        raise TournamentError(_("Correct the lines that are marked, and check it again."), 400)
    people = sum(len(entry.names) for entry in entries if entry.is_new)
    _check_size(people // 2 if board.tournament.has_fixed_pairs else people)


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


def _fault_in(names: list[str]) -> str:
    if len(names) > 2:
        return _("This line has %(count)s names, and a pair has two.") % {"count": len(names)}
    if any(len(name) > LONGEST_NAME for name in names):
        return _("A name can have at most %(limit_value)d characters.") % {
            "limit_value": LONGEST_NAME
        }
    return ""


def _check_size(entrants: int) -> None:
    if entrants > MOST_ENTRANTS:
        too_many = _("That would be more than %(most)s entrants.") % {"most": MOST_ENTRANTS}
        raise TournamentError(too_many, 400)


def _key(names: list[str]) -> tuple[str, ...]:
    return tuple(sorted(name.casefold() for name in names))
