"""Puts matches into a running site's database, one for each line of JSON: see `Site.stage`."""

import json
import sys

import django


def put_in_room(match, title):
    from lobby.members import changes
    from lobby.members.models import Status
    from lobby.seating import matches, room_seats

    host, *others = match.seats.people()
    room = room_seats.open_room(host.player, match.settings)
    with changes.locked(room):
        for seat in others:
            changes.enrol(room, seat.player, Status.ADMITTED)
        room.title = title
        matches.begin(room, match, table=1)
    return room.get_absolute_url()


def stage(start, seats, fields, room):
    from django.contrib.sessions.backends.db import SessionStore
    from django.db import connection

    from games import rules
    from games.matches import service
    from games.models import Level, Seat
    from games.people import Person
    from games.visitors import PERSON_KEY

    rows, sessions = [], []
    for who in seats:
        if who in Level.values:
            rows.append(Seat(level=who))
            continue
        player = Person.objects.create(name=who)
        rows.append(Seat(player=player, name=who))
        session = SessionStore()
        session[PERSON_KEY] = player.pk
        session.create()
        sessions.append(session.session_key)
    in_force = rules.read_rules(fields.setdefault("rules", "open"), fields.get("house"))
    match = service.create_match(rows, start and rules.read_start(start, in_force), **fields)
    link = None if room is None else put_in_room(match, room)
    connection.close()
    getattr(connection, "close_pool", lambda: None)()  # the next test may restart the database
    return match.pk, sessions, link


if __name__ == "__main__":
    django.setup()
    for line in sys.stdin:
        print(json.dumps(stage(**json.loads(line))), flush=True)
