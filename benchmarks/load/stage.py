"""A throwaway site with matches in it."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import django
from django.core.management import call_command


@contextmanager
def throwaway_site() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as data:
        os.environ["BURACOWISE_DATA"] = data
        os.environ["DJANGO_SETTINGS_MODULE"] = "buracowise.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        yield


def new_match(levels: Sequence[str]) -> tuple[str, list[str]]:
    """A match's id, and a session key for each seat without a level."""
    from django.contrib.sessions.backends.db import SessionStore

    from games.matches.service import create_match
    from games.models import Player, Seat
    from games.visitors import PLAYER_KEY

    seats, keys = [], []
    for level in levels:
        player = None if level else Player.objects.create()
        seats.append(Seat(player=player, name="" if level else "Maria", level=level))
        if player:
            session = SessionStore()
            session[PLAYER_KEY] = player.pk
            session.create()
            keys.append(str(session.session_key))
    return create_match(seats, target=3000).pk, keys
