"""Puts matches into a running site's database, one for each line of JSON: see `Site.stage`."""

import json
import sys

import django


def stage(start, seats, fields):
    from django.contrib.sessions.backends.db import SessionStore
    from django.db import connection

    from games import rules
    from games.matches import service
    from games.models import Level, Player, Seat
    from games.visitors import PLAYER_KEY

    rows, sessions = [], []
    for who in seats:
        if who in Level.values:
            rows.append(Seat(level=who))
            continue
        player = Player.objects.create(name=who)
        rows.append(Seat(player=player, name=who))
        session = SessionStore()
        session[PLAYER_KEY] = player.pk
        session.create()
        sessions.append(session.session_key)
    in_force = rules.read_rules(fields.get("rules", "open"), fields.get("house"))
    match = service.create_match(rows, start and rules.read_start(start, in_force), **fields)
    connection.close()
    getattr(connection, "close_pool", lambda: None)()  # the next test may restart the database
    return match.pk, sessions


if __name__ == "__main__":
    django.setup()
    for line in sys.stdin:
        print(json.dumps(stage(**json.loads(line))), flush=True)
