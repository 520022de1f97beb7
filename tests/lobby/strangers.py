"""People who do not know each other, played through Django's test client."""

from datetime import timedelta
from functools import partial

from django.db.models import F
from django.test import Client

from games import rules
from games.matches import presence, service
from games.matches.changes import commit
from games.matches.table import load_table
from games.models import StandIn
from games.visitors import person_of, seat_of
from lobby.live import jobs
from lobby.live.models import Lock, Presence
from lobby.pairing.models import Seeker


class Visitor(Client):
    def __init__(self, name):
        super().__init__()
        self.name = name

    def find(self, mode="1v1", rules="open"):
        return self.post("/find/", {"mode": mode, "rules": rules, "name": self.name})

    def accept(self):
        return self.post("/find/accept/")

    @property
    def status(self):
        """After any round of pairing that is due."""
        self.get("/find/status.json")
        jobs.run_due()
        return self.get("/find/status.json").json()

    @property
    def state(self):
        return self.status["state"]

    @property
    def ratings(self):
        return self.get("/rating.json").json()

    @property
    def rating(self):
        return self.ratings["open"]["rating"]

    @property
    def person(self):
        return person_of(self.get("/account/").wsgi_request)

    def number(self, match_id):
        return seat_of(self.get("/account/").wsgi_request, match_id).number

    def play(self, **fields):
        return self.post("/play/", fields).url.split("/")[2]

    def play_rated(self, **fields):
        return self.play(rated="true", **fields)

    def resign(self, match_id):
        return change(match_id, service.resign, seat=self.number(match_id))

    def win(self, match_id):
        """In 1 vs 1, or against computers."""
        return change(match_id, service.resign, seat=1 - self.number(match_id) % 2)

    def leave(self, match_id):
        change(match_id, presence.stand_in, seat=self.number(match_id), why=StandIn.LEFT)

    def sheet(self, match_id):
        return self.get(f"/table/{match_id}/rating/").text


def people(names):
    return [Visitor(name) for name in names.split()]


def change(match_id, function, **arguments):
    return commit(load_table(match_id), partial(function, **arguments))


def paired(*group):
    """The id of their match, in which everyone has played a turn."""
    match = just_paired(*group)
    change(match, service.deal)
    for _ in group:
        play_turn(match, by_computer=False)
    return match


def just_paired(*group, game="open"):
    for person in group:
        assert person.find("1v1" if len(group) == 2 else "2v2", game).status_code == 302
    time_passes(seconds=0, waited=600)
    assert {person.state for person in group} == {"offered"}
    return [person.accept() for person in group][-1].url.split("/")[2]


def time_passes(seconds, waited=None):
    """For the queue. Nobody asks meanwhile, unless they have only `waited`."""
    span = timedelta(seconds=seconds)
    Seeker.objects.update(
        since=F("since") - (timedelta(seconds=waited) if waited else span),
        offer_ends=F("offer_ends") - span,
    )
    Presence.objects.update(seen_at=F("seen_at") - span)
    Lock.objects.update(due_at=F("due_at") - timedelta(seconds=1))


def play_turn(match_id, by_computer):
    """Whoever is to move draws and discards."""
    for kind in (rules.Draw, rules.Discard):
        table = load_table(match_id)
        move = next(each for each in rules.legal_moves(table.position) if isinstance(each, kind))
        turn = {"seat": table.position.turn, "version": table.match.version, "move": move}
        assert not change(match_id, service.play_move, by_computer=by_computer, **turn).refusal
