"""Playing stored matches against the computers, with no socket and at any time of day."""

from datetime import datetime, timedelta
from functools import partial

from django.utils import timezone

from bots.live import decide
from bots.mind import LEVELS
from games.live.snapshot import snapshot
from games.matches import presence, service
from games.matches.changes import commit
from games.matches.table import load_table

EVENING = datetime.fromisoformat("2025-03-10T23:50-03:00")
"""It is already the 11th in UTC."""


class Clock:
    def __init__(self, monkeypatch):
        self.now = EVENING
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def skip(self, **length):
        self.now += timedelta(**length)


def table_of(response):
    assert response.status_code == 302, response.text
    kind, match_id = response.url.split("/")[1:3]
    assert kind == "table"
    return match_id


def change(match_id, function, **arguments):
    table, refusal = commit(load_table(match_id), partial(function, **arguments))
    assert refusal is None
    return table


def play(match_id, like="medium", moves=None):
    """The person plays like that level, to the end of the hand or for so many moves of anyone's."""
    table = change(match_id, presence.arrive, seat=load_table(match_id).people[0].number)
    table = commit(table, service.deal).table
    while (position := table.in_play) and len(position.log) != moves:
        level = table.seats[position.turn].level
        move = decide(level or like, table.match, position)
        strategy = LEVELS[level].label if level else ""
        table = service.play_move(
            table, position.turn, table.match.version, move, bool(level), strategy
        )
    return table


def seen_at(match_id):
    table = load_table(match_id)
    return snapshot(table, table.people[0].number, None)


def lead_of(table):
    ours, theirs = table.match.scores[-1][:: -1 if table.people[0].team else 1]
    return ours - theirs
