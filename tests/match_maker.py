"""Puts matches into a running site's database, one for each line of JSON: see `Site.stage`."""

import json
import sys

import django


def put_in_room(match, title):
    from lobby.rooms import matches, seating
    from lobby.rooms.kept import members

    host, *others = match.seats.all()
    room = seating.open_room(host.player, match.settings)
    for seat in others:
        room.seats.create(number=seat.number, player=seat.player, name=seat.name, level=seat.level)
    if title:
        room.title = title
        room.members.filter(pk=members.enrol(room, host.player, host.name).pk).update(is_host=True)
    matches.begin_match(room, match)
    room.save()
    return room.get_absolute_url()


def stage(start, seats, fields, room):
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
    link = None if room is None else put_in_room(match, room)
    connection.close()
    getattr(connection, "close_pool", lambda: None)()  # the next test may restart the database
    return match.pk, sessions, link


if __name__ == "__main__":
    django.setup()
    for line in sys.stdin:
        print(json.dumps(stage(**json.loads(line))), flush=True)
