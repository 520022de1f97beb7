"""A kept room, played through Django's test client."""

from datetime import timedelta
from functools import partial

from django.db.models import F
from django.test import Client

from games.matches import presence, service
from games.matches.changes import commit
from games.matches.table import load_table
from games.models import Match, Seat
from games.visitors import person_of
from lobby.live.models import Presence
from lobby.live.topics import enter
from lobby.members.models import Holder, Member, Room
from lobby.seating.models import RoomSeat
from lobby.seating.plan import Plan


class Family:
    """Ana opens the room and keeps it. Anyone else comes into being when first named."""

    def __init__(self, mode="1v1", *seated, keep=True):
        self.people = {"Ana": Client()}
        self.url = self["Ana"].post("/rooms/", {"mode": mode, "name": "Ana"}).url
        self.join(*seated)
        if keep:
            self.post("Ana", "keep", title="Domingo na vó")

    def __getitem__(self, name):
        return self.people.setdefault(name, Client())

    @property
    def room(self):
        return Room.objects.get(code=self.url.split("/")[2])

    @property
    def match(self):
        """The first table's."""
        return Plan(self.room).match_at(1)

    @property
    def match_id(self):
        return self.match and self.match.pk

    @property
    def seats(self):
        return {seat.number: seat.level or seat.member.name for seat in self.room.seats.all()}

    def post(self, who, action, **fields):
        return self[who].post(f"{self.url}{action}/", fields)

    def join(self, *names):
        for name in names:
            assert self.post(name, "join", name=name).status_code == 302

    def deal(self, who="Ana"):
        """Everyone who is dealt in opens the table."""
        assert self.post(who, "deal").status_code == 302
        Seat.objects.filter(match=self.match_id).update(invited=False)
        return self.match_id

    def finish(self, winner, scores=((0, 0),), table=1):
        return give_up(Plan(self.room).match_at(table).pk, 1 - winner, scores)

    def play(self, winner, **options):
        self.deal()
        return self.finish(winner, **options)

    def standings(self, who="Ana"):
        found = self[who].get(f"{self.url}standings.json").json()
        people = {each["name"]: (each["won"], each["played"]) for each in found["people"]}
        return people | {
            tuple(pair["names"]): (pair["won"], pair["played"]) for pair in found["pairs"]
        }

    def member(self, name):
        return self.room.members.admitted().get(name=name)

    def is_member(self, who):
        return self[who].get(f"{self.url}standings.json").status_code == 200

    def private_link(self, who):
        return self[who].get(f"{self.url}members/").context["private_link"]

    def person_id(self, who):
        return person_of(self[who].get("/account/").wsgi_request).pk

    def page_open(self, *names):
        """As their pages' sockets would say."""
        for name in names:
            enter(Presence(topic=self.room.topic, person_id=self.person_id(name), browser="page"))

    def open_table(self, match_id, *names):
        for name in names:
            seat = Seat.objects.get(match=match_id, player=self.person_id(name))
            commit(load_table(match_id), partial(presence.arrive, seat=seat.number))


def give_up(match_id, team, scores=((0, 0),)):
    Match.objects.filter(pk=match_id).update(scores=scores)
    table = load_table(match_id)
    for seat in table.seats:
        seat.stand_in = "left"
    assert commit(table, partial(service.resign, seat=team)).refusal is None
    return match_id


def time_passes_in_rooms(of=None, **span):
    """For everyone, or only for the member of one name."""
    span, members = timedelta(**span), Member.objects.filter(**({"name": of} if of else {}))
    people = Holder.objects.filter(member__in=members).values("person")
    Presence.objects.filter(person__in=people).update(seen_at=F("seen_at") - span)
    seats = RoomSeat.objects.filter(member__in=members) if of else RoomSeat.objects.all()
    seats.update(taken_at=F("taken_at") - span)
