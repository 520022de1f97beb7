"""A tournament, played through Django's test client."""

from functools import partial

from django.test import Client

from bots.live import decide
from games.matches import presence, service
from games.matches.changes import commit
from games.matches.table import load_table
from games.models import Match, Seat
from lobby.tournaments.board import Board
from lobby.tournaments.models import Tournament

from .family import give_up


class Club:
    """Ana organises, and plays only if she is named. Anyone comes into being when first named."""

    def __init__(self, *entrants, **fields):
        self.people = {"Ana": Client()}
        usual = {"title": "Quinta", "name": "Ana", "mode": "1v1", "rounds": 3, "hands": 1}
        self.url = self["Ana"].post("/tournaments/", usual | fields).url
        self.join(*entrants)

    def __getitem__(self, name):
        return self.people.setdefault(name, Client())

    @property
    def board(self):
        return Board(Tournament.objects.get(code=self.url.split("/")[2]))

    def post(self, who, action, **fields):
        return self[who].post(f"{self.url}{action}/", fields)

    def page(self, who, path=""):
        return self[who].get(self.url + path)

    def state(self, who="Ana"):
        return self.page(who, "state.json").json()

    def join(self, *names, **fields):
        for name in names:
            assert self.post(name, "join", name=name, **fields).status_code == 302

    def player(self, name):
        return next(each for each in reversed(self.board.players.values()) if each.name == name)

    def start(self, who="Ana"):
        assert self.post(who, "start", round=self.board.number + 1).status_code == 302

    def match_of(self, name):
        return self.state(name)["table"].split("/")[2]

    def tables(self):
        """The names in each seat, with "" for a computer."""
        matches = (each.match for each in self.board.tables_of(self.board.round))
        return [[seat.name for seat in match.seats.all()] for match in matches]

    def standings(self, key="victory_points"):
        return {" + ".join(line["names"]): line[key] for line in self.state()["standings"]}

    def win(self, name, ours=0, theirs=0):
        """As the other side resigns, with these points."""
        seat = Seat.objects.get(match=self.match_of(name), name=name)
        scores = [[ours, theirs][:: -1 if seat.team else 1]]
        give_up(seat.match_id, 1 - seat.team, scores if ours or theirs else [])

    def finish(self):
        """At each table that is still playing, the first name in the alphabet wins."""
        for table in self.board.unfinished:
            self.win(min(seat.name for seat in table.match.seats.people()))

    def follow_link(self, who, use, token, **fields):
        return self.post(who, use, link=f"http://x{self.url}{use}/#{token}", **fields)


def change(match_id, function, **arguments):
    outcome = commit(load_table(match_id), partial(function, **arguments))
    assert outcome.refusal is None
    return outcome.table


def deal(match_id, but=()):
    """Everyone opens the table, and sends a seed."""
    table = load_table(match_id)
    for seat in (each for each in table.people if table.coming and each.name not in but):
        change(match_id, presence.arrive, seat=seat.number)
        commitment = table.coming.commitment
        change(match_id, service.ready, seat=seat.number, commitment=commitment, seed="ab")
    return change(match_id, service.deal)


def play_hand(match_id, but=()):
    """As Easy would. A stand-in plays for those who are left out."""
    table = deal(match_id, but)
    for seat in (each for each in table.people if each.name in but):
        table = change(match_id, presence.stand_in, seat=seat.number, why="away")
    while position := table.in_play:
        move, by_computer = decide("easy", table.match, position), bool(table.computer_to_move)
        fields = {"version": table.match.version, "move": move, "by_computer": by_computer}
        table = commit(table, partial(service.play_move, seat=position.turn, **fields)).table
    return Match.objects.get(pk=match_id)
