"""Starting a round: the draw, and a match for each table unless it has real cards."""

from datetime import UTC, datetime
from itertools import chain
from random import SystemRandom

from django.utils.translation import gettext as _

from games.kinds import Kind
from games.models import Level, Seat, new_secret
from games.people import Person

from ..people.hiding import kept_apart
from ..push import calls
from ..seating import gate
from . import results
from .board import Board
from .changes import TournamentError, locked
from .draw import NOBODY, Draw, Past, Side, draw_opponents, draw_partners, pair
from .in_room import give_up_seats
from .models import Entrant, Odd, Place, Player, Round, Tournament

UNTIL_UNSEALED = datetime(3000, 1, 1, tzinfo=UTC)

_chance = SystemRandom()


def start(tournament: Tournament, number: int) -> None:
    """It is all one transaction, so a round has either all its tables or none."""
    results.close_round(tournament)
    with locked(tournament) as board:
        if number <= board.number:
            return
        _check_next(board, number)
        _pair_the_unpaired(board)
        board = Board(tournament)
        hands = range(tournament.length or 0)
        secrets = [new_secret() for _hand in hands] if tournament.same_cards else None
        round = tournament.rounds.create(number=number, secrets=secrets)
        drawn = _draw(board)
        places = [Place(round=round, player=p) for e in drawn.byes for p in board.entered[e]]
        people = Person.objects.in_bulk(board.by_person)
        for table, sides in enumerate(drawn.tables, 1):
            players = _by_seat(board, sides)
            if tournament.real_cards:
                places += _lay_table(round, table, players)
            else:
                places += _open_table(round, table, players, people)
        Place.objects.bulk_create(places)
        called = [each for place in places if place.table and (each := place.player.person_id)]
        ready = calls.table_is_ready(tournament.get_absolute_url(), tournament.title)
        calls.call(called, ready)
    if tournament.room:
        give_up_seats(tournament.room, called)


def _check_next(board: Board, number: int) -> None:
    if number > board.tournament.round_count:
        raise TournamentError(_("This tournament has no round %(number)s.") % {"number": number})
    if board.unfinished or number > board.number + 1 or (board.round and not board.round.closed_at):
        raise TournamentError(_("The round before it has not finished."))
    if board.people_needed:
        raise TournamentError(_("There are not enough entrants to start."))


def _pair_the_unpaired(board: Board) -> None:
    """If one is left over, a computer is their partner until somebody comes."""
    lone = board.unpaired
    for first, second in zip(lone[::2], lone[1::2], strict=False):
        Player.objects.filter(entrant=second.entrant_id).update(entrant=first.entrant_id)
        Entrant.objects.filter(pk=second.entrant_id).delete()


def _draw(board: Board) -> Draw:
    tournament, to_draw = board.tournament, board.to_draw
    lines = [line for line in board.standings if line.entrant_id in to_draw]
    lines.sort(key=lambda line: (line.place, _chance.random()))
    draw = draw_partners if tournament.has_changing_partners else draw_opponents
    ranked, to_come = [line.entrant_id for line in lines], tournament.round_count - board.number - 1
    past = _past_of(board)
    if tournament.real_cards:
        past.had_bye.clear()  # No computer can fill in, so once all have rested they rest again.
    return draw(ranked, past, to_come, tournament.real_cards or tournament.odd == Odd.BYE, _chance)


def _past_of(board: Board) -> Past:
    past, size = Past(), 2 if board.tournament.has_changing_partners else 1
    for entrant, _round in {(p.player.entrant_id, p.round_id) for p in board.places_at[None]}:
        past.add_bye(entrant)
    for table in board.tables.values():
        places = board.places_at[table]
        teams = ({p.player.entrant_id for p in places if p.seat % 2 == team} for team in (0, 1))
        past.add_table(*((*team, NOBODY, NOBODY)[:size] for team in teams))
    entrants = {person: player.entrant_id for person, player in board.by_person.items() if person}
    apart = kept_apart(entrants)
    for person, entrant in entrants.items():
        past.kept_apart |= {
            pair(entrant, entrants[other]) for other in apart[person] if other in entrants
        }
    return past


def _by_seat(board: Board, sides: tuple[Side, Side]) -> list[Player | None]:
    """None is a computer. Who begins is by lot."""
    size = board.tournament.settings.mode.seats // 2
    teams: list[list[Player | None]] = []
    for side in _chance.sample(sides, 2):
        players = chain.from_iterable(board.entered.get(entrant, ()) for entrant in side)
        team = [*players, None, None][:size]
        # With real cards people choose their own chairs, and a pair keeps its written order.
        teams.append(team if board.tournament.real_cards else _chance.sample(team, size))
    return list(chain.from_iterable(zip(*teams, strict=True)))


def _lay_table(round: Round, number: int, players: list[Player | None]) -> list[Place]:
    table = round.tables.create(number=number)
    return [Place(round=round, player=p, table=table, seat=at) for at, p in enumerate(players) if p]


def _open_table(
    round: Round, number: int, players: list[Player | None], people: dict[int | None, Person]
) -> list[Place]:
    """Someone whom the draw could not keep from a person that they are kept apart from rests."""
    table, company = round.tables.create(number=number), list[int]()
    seats, places = [Seat(level=Level.MEDIUM) for _each in players], []
    for at, player in enumerate(players):
        if player is None:
            continue
        person = people.get(player.person_id)
        try:
            gate.check_company([person.pk] if person else [], company)
        except gate.TurnedAwayError:
            places.append(Place(round=round, player=player))
            continue
        company += [person.pk] if person else []
        seats[at] = Seat(player=person, name=player.label, invited=True)
        places.append(Place(round=round, player=player, table=table, seat=at))
    table.match = gate.begin_match(
        seats,
        settings=round.tournament.settings,
        kind=Kind.TOURNAMENT,
        shared_secrets=round.secrets,
        sealed_until=UNTIL_UNSEALED if round.secrets else None,
    )
    table.save(update_fields=["match"])
    return places
