"""A throwaway site with matches in it."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import django
from django.core.management import call_command

if TYPE_CHECKING:
    from games.people import Person


class Staged(NamedTuple):
    id: str
    """The match's, if there is one."""
    sessions: list[str]
    """One for each person, in seat order."""
    link: str = ""
    """The room's, if there is one."""


@contextmanager
def throwaway_site() -> Iterator[str]:
    """Its data folder."""
    with tempfile.TemporaryDirectory() as data:
        os.environ["BURACOWISE_DATA"] = data
        os.environ["DJANGO_SETTINGS_MODULE"] = "buracowise.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        yield data


@contextmanager
def throwaway_services() -> Iterator[list[Any]]:
    """A PostgreSQL and a Redis on loopback, which a site begun after them uses."""
    from tests.deployment.services import PostgreSQL, Redis

    with closing(PostgreSQL().start()) as postgres, closing(Redis().start()) as redis:
        os.environ.update(DATABASE_URL=postgres.url, REDIS_URL=redis.url)
        yield [postgres, redis]


def new_guest() -> tuple["Person", str]:
    """A player, and their session's key."""
    from django.contrib.sessions.backends.db import SessionStore

    from games.people import Person
    from games.visitors import PERSON_KEY

    player, session = Person.objects.create(name="Maria"), SessionStore()
    session[PERSON_KEY] = player.pk
    session.create()
    return player, str(session.session_key)


def new_match(levels: Sequence[str]) -> Staged:
    """A seat without a level is a person's."""
    from games.matches.service import create_match
    from games.models import Seat

    seats, keys = [], []
    for level in levels:
        if level:
            seats.append(Seat(level=level))
        else:
            player, key = new_guest()
            seats.append(Seat(player=player, name="Maria"))
            keys.append(key)
    return Staged(create_match(seats, rules="open", target=3000).pk, keys)


def new_room_at_play(people: int) -> Staged:
    from games.models import Match
    from tests.match_maker import put_in_room

    staged = new_match([""] * people)
    return staged._replace(link=put_in_room(Match.objects.get(pk=staged.id), title=""))


def new_room_of_two() -> Staged:
    """Before its deal."""
    from games.models import MatchSettings, Mode
    from games.rules import OPEN
    from lobby.seating import room_seats

    (host, hosts), (friend, friends) = new_guest(), new_guest()
    room = room_seats.open_room(host, MatchSettings(OPEN, Mode("1v1"), 3000, clock=None))
    room_seats.join(room, friend)
    return Staged("", [hosts, friends], room.get_absolute_url())


def new_rated_guest(rating: float) -> tuple["Person", str]:
    from lobby.ratings.models import Rating

    person, session = new_guest()
    Rating.objects.create(person=person, rules="open", mu=rating, sigma=80, matches=20)
    return person, session
