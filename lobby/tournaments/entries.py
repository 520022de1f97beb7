"""Coming and going: entry, withdrawal, a new phone, a substitute, and more organisers."""

import secrets
from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from django.utils.translation import gettext as _

from games.live.hub import change_from_view
from games.matches import presence
from games.matches.changes import claim, set_seat
from games.matches.table import Table
from games.models import StandIn
from games.people import Person

from ..members.models import Status
from .board import Board
from .changes import TournamentError, locked
from .models import MOST_ENTRANTS, Entrant, Event, Organiser, Out, Player, Tournament
from .pads import rename_pads

MOST_ORGANISERS = 10

WithToken = TypeVar("WithToken", Entrant, Player, Tournament)


def enter(tournament: Tournament, person: Person, name: str, invitation: str = "") -> None:
    """Or stay entered. With a pair's `invitation`, as that player's partner."""
    with locked(tournament) as board:
        player = board.by_person.get(person.pk)
        if player is None or player.out:
            _check_entry(board, person, player)
        pair = _pair_to_join(board, invitation, player) if invitation else None
        if player is None:
            if pair is None:
                _check_room_for_one_more(board)
            entrant = pair or tournament.entrants.create()
            player = tournament.players.create(entrant=entrant, person=person)
        elif pair:
            player.entrant = pair
        elif player.out:
            _come_back(board, player)
        player.name, player.out = name or player.name, ""
        player.save()
        tournament.entrants.filter(players=None).delete()
    bring_seat(tournament, person)


def withdraw(tournament: Tournament, player_id: int, organiser: Organiser | None = None) -> None:
    """Their results stay. A stand-in finishes their match."""
    with locked(tournament) as board:
        player = board.players.get(player_id)
        if player is None or player.out or board.over:
            return
        place, has_played = board.place_now.get(player), player.places.exists()
        player.out = Out.REMOVED if organiser else Out.LEFT
        player.save()
        if organiser or has_played:
            event = Event.REMOVED if organiser else Event.LEFT
            tournament.notes.create(event=event, organiser=organiser, player=player)
        elif player.entrant_id not in board.have_played:
            _forget(board, player)
    if place and place.table and place.table.match_id:
        leaving = partial(_leave_table, seat=place.seat, for_good=organiser is not None)
        change_from_view(place.table.match_id, leaving)


def bring_back(tournament: Tournament, player_id: int, organiser: Organiser) -> None:
    with locked(tournament) as board:
        player = board.players.get(player_id)
        if player and board.may_come_back(player):
            _come_back(board, player, organiser)
            tournament.players.filter(pk=player.pk).update(out="")


def take_place(tournament: Tournament, token: str, person: Person, substitute: str = "") -> None:
    """A player's private link, on their new phone or, with a name, on their substitute's."""
    with locked(tournament) as board:
        others = (each for each in board.players.values() if each.out != Out.REPLACED)
        player = with_token(others, token)
        if player is None:
            raise TournamentError(
                _("This link leads to nobody. It may be incomplete or spent."), 403
            )
        if player.person_id != person.pk:
            free_for(board, person, player)
            if substitute:
                _replace(board, player, person, substitute)
            else:
                tournament.players.filter(pk=player.pk).update(person=person)
                tournament.notes.create(event=Event.NEW_PHONE, player=player)
    bring_seat(tournament, person)


def free_for(board: Board, person: Person, other: Player) -> None:
    """This browser is to be that other player. An entry that it made by mistake goes."""
    player, place = board.by_person.get(person.pk), board.place_now.get(other)
    if place and place.table and not place.table.over:
        elsewhere = set(board.matches) - {place.table.match_id}
        if person.seats.filter(match__in=elsewhere).exists():
            raise TournamentError(_("This phone has had another table in this round."))
    if player is None:
        return
    if player.out == Out.REMOVED and not player.places.exists():
        raise TournamentError(_("An organiser has taken you out of this tournament."), 403)
    if not player.places.exists():
        _forget(board, player)
    elif player.out and not (board.unfinished and player in board.place_now):
        board.tournament.players.filter(pk=player.pk).update(out=Out.REPLACED)
    else:
        raise TournamentError(
            _("This phone is already playing, as %(name)s.") % {"name": player.label}
        )


def bring_seat(tournament: Tournament, person: Person) -> None:
    """Their match goes on from this browser, under their name."""
    rename_pads(tournament)
    board = Board(tournament)
    place = board.place_now.get(board.by_person.get(person.pk))
    if (
        place
        and place.table
        and place.table.match_id
        and not (place.table.over or place.player.out)
    ):
        taking = partial(_take_seat, number=place.seat, person=person, name=place.player.label)
        change_from_view(place.table.match_id, taking)


def add_organiser(tournament: Tournament, person_id: int, name: str) -> None:
    with locked(tournament) as board:
        if person_id not in board.organisers:
            if len(board.organisers) >= MOST_ORGANISERS:
                raise TournamentError(_("This tournament has enough organisers."))
            organiser = tournament.organisers.create(person_id=person_id, name=name)
            tournament.notes.create(event=Event.ORGANISES, organiser=organiser)


def with_token(rows: Iterable[WithToken], token: str) -> WithToken | None:
    wanted = token.encode(errors="replace")
    return next((row for row in rows if secrets.compare_digest(row.token.encode(), wanted)), None)


def _check_entry(board: Board, person: Person, player: Player | None) -> None:
    room = board.tournament.room
    if (player and player.out == Out.REMOVED) or (
        room and room.members.of(person).filter(status=Status.REMOVED).exists()
    ):
        raise TournamentError(_("An organiser has taken you out of this tournament."), 403)
    is_at_a_table = board.unfinished and player in board.place_now
    if not board.has_rounds_to_come and not is_at_a_table:
        raise TournamentError(_("The last round has begun, so it is too late to enter."))


def _check_room_for_one_more(board: Board) -> None:
    """Two who lack a partner will make one pair."""
    lone = len(board.unpaired)
    if len(board.entered) - lone // 2 >= MOST_ENTRANTS and not lone % 2:
        raise TournamentError(_("This tournament is full."))


def _pair_to_join(board: Board, invitation: str, player: Player | None) -> Entrant | None:
    pair = with_token(board.tournament.entrants.all(), invitation)
    if pair and player and player.entrant_id == pair.pk:
        return None
    if not (pair and board.tournament.has_fixed_pairs and len(board.entered.get(pair.pk, ())) == 1):
        raise TournamentError(_("That player is no longer looking for a partner."))
    if player and player.entrant_id in board.have_played:
        raise TournamentError(_("You have already played in another pair."))
    return pair


def _check_way_back(board: Board, player: Player) -> None:
    """For the place of a player who is out."""
    partners = board.entered.get(player.entrant_id, [])
    if len(partners) > 1:
        raise TournamentError(_("Someone else has taken that place in the pair."))
    if not partners:
        _check_room_for_one_more(board)


def _come_back(board: Board, player: Player, organiser: Organiser | None = None) -> None:
    _check_way_back(board, player)
    board.tournament.notes.create(event=Event.BACK, organiser=organiser, player=player)


def _replace(board: Board, player: Player, person: Person, name: str) -> None:
    """The line keeps its results, and the match in play changes hands."""
    tournament = board.tournament
    if board.over:
        raise TournamentError(_("This tournament is over."))
    if player.out:
        _check_way_back(board, player)
    tournament.players.filter(pk=player.pk).update(out=Out.REPLACED)
    new = tournament.players.create(entrant_id=player.entrant_id, person=person, name=name)
    player.places.filter(table__in=board.unfinished).update(player=new)
    tournament.notes.create(event=Event.REPLACED, player=player, substitute=new)


def _forget(board: Board, player: Player) -> None:
    """Someone who never played leaves no trace, unless the line's results are in their name."""
    rows = board.tournament.players.filter(pk=player.pk)
    if player.entrant_id in board.have_played:
        rows.update(out=Out.REPLACED)
    else:
        rows.delete()
        board.tournament.entrants.filter(players=None).delete()


def _leave_table(table: Table, seat: int, for_good: bool) -> Table:
    if for_good and not table.match.over:
        return presence.seat_computer(table, seat)
    return presence.stand_in(table, seat, StandIn.LEFT)


def _take_seat(table: Table, number: int, person: Person, name: str) -> Table:
    if (table.seats[number].name, table.seats[number].level) != (name, ""):
        table = set_seat(claim(table), number, name=name, level="")
    moved = presence.move_seat(table, table.seats[number], person)
    # Like any table that they have yet to open, it calls them.
    return table if moved is table else set_seat(moved, number, invited=True)
