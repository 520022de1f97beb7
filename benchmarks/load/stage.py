"""A throwaway site with matches in it."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import django
from django.core.management import call_command

if TYPE_CHECKING:
    from games.people import Person


@contextmanager
def throwaway_site() -> Iterator[str]:
    """Its data folder."""
    with tempfile.TemporaryDirectory() as data:
        os.environ["BURACOWISE_DATA"] = data
        os.environ["DJANGO_SETTINGS_MODULE"] = "buracowise.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        yield data


def new_guest() -> tuple["Person", str]:
    """A player, and their session's key."""
    from django.contrib.sessions.backends.db import SessionStore

    from games.people import Person
    from games.visitors import PERSON_KEY

    player, session = Person.objects.create(), SessionStore()
    session[PERSON_KEY] = player.pk
    session.create()
    return player, str(session.session_key)


def new_match(levels: Sequence[str]) -> tuple[str, list[str]]:
    """A match's id, and a session key for each seat without a level."""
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
    return create_match(seats, target=3000).pk, keys
