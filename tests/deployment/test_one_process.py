"""Faults and upkeep on the default setup: one process on SQLite."""

import re
import resource
import sqlite3
import time

import pytest
from websockets.exceptions import ConnectionClosed

from tests.deployment.party import Party
from tests.positions import start
from tests.site import Site, patched

BROKEN_COMPUTER = """
import bots.mind
def broken(level, view):
    raise ValueError(view["hand"])
bots.mind.choose_move = broken
"""
FIRST_MOVE_NOT_SAVED = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "buracowise.settings"
import daphne.server
django.setup()
from games.matches import service
def fails_once(works=service.insert_move, **fields):
    service.insert_move = works
    raise django.db.OperationalError("disk I/O error")
service.insert_move = fails_once
"""
JUMPING_CLOCK = """
import datetime, pathlib
from django.utils import timezone
def hours():
    return sum(int(each.name[4:]) for each in pathlib.Path().glob("jump*"))
timezone.now = lambda now=timezone.now: now() + datetime.timedelta(hours=hours())
"""
QUICK_PINGS = """
import os, daphne.server, django
os.environ["DJANGO_SETTINGS_MODULE"] = "buracowise.settings"
django.setup()
import buracowise.operations.sockets
buracowise.operations.sockets.PING_SECONDS = 3
"""


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="filling the disk needs Linux")
def test_a_full_disk_loses_nothing_and_the_table_goes_on_once_there_is_room(own_site):
    site = own_site().start()
    party = Party([site])
    party.advance()
    no_limit = resource.RLIM_INFINITY
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (4096, no_limit))
    party.until_told("unavailable")
    assert site.guest().get("/healthz").status == 503
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (no_limit, no_limit))
    party.advance()
    party.check_nothing_was_lost_or_repeated()


def test_players_are_told_when_a_computers_move_cannot_be_saved(own_site):
    site = own_site(command=patched(FIRST_MOVE_NOT_SAVED)).start()
    match = site.stage(start("5D 9C JC", "KS QS 9H", turn=1))
    seat = match.guests[0].sit(match.id)
    assert seat.next("refused")["reason"] == "unavailable"
    seat.until(lambda snapshot: snapshot["view"]["turn"] == 0)


def test_a_computer_that_raises_is_played_for_and_its_cards_stay_out_of_the_log(own_site):
    site = own_site(command=patched(BROKEN_COMPUTER)).start()
    party = Party([site])
    party.advance()
    party.check_nothing_was_lost_or_repeated()
    assert "The medium computer failed" in site.log
    assert not re.search(r"'[A2-9TJQK][SHDC]'", site.log)


def test_a_client_that_talks_but_stops_reading_is_dropped_and_holds_nobody_up(own_site):
    site = own_site(command=patched(QUICK_PINGS)).start()
    party = Party([site])
    party.advance(1)
    # With no room for a message, the client stops reading its socket.
    deaf = party.match.guests[0].socket(f"/ws/table/{party.match.id}/", max_queue=1)
    party.advance()
    with pytest.raises(ConnectionClosed):
        for _ in range(300):
            deaf.send('{"type": "ping"}')
            time.sleep(0.1)
    party.advance()
    party.check_nothing_was_lost_or_repeated()


def test_a_backup_taken_during_play_restores_and_a_damaged_one_is_noticed(own_site, tmp_path):
    site = own_site().start()
    party = Party([site])
    party.advance()
    shown = party.version
    assert site.manage("backup", tmp_path / "backup").returncode == 0
    party.check_nothing_was_lost_or_repeated()

    restored = Site(tmp_path / "backup").start()
    try:
        assert party.match.guests[0].sit(party.match.id, restored.url).version >= shown
    finally:
        restored.close()

    full_disk = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))"
    failed = Site(site.data, patched(full_disk)).manage("backup", tmp_path / "full" / "backup")
    assert ("none was made" in failed.stderr, list((tmp_path / "full").iterdir())) == (True, [])

    with sqlite3.connect(site.data / "db.sqlite3") as database:
        database.execute("UPDATE games_match SET scores = '[[1, 2]]'")
    assert "not [[1, 2]]" in site.manage("audit").stderr


def test_a_jump_of_the_system_clock_neither_takes_a_turn_nor_stops_the_clock(own_site):
    site = own_site(command=patched(JUMPING_CLOCK)).start()
    match = site.stage(start("5D 9C JC", "KS QS 9H"), ["Ana", "Bia"], clock=60)
    ana, bia = (guest.sit(match.id) for guest in match.guests)
    for hours in (1, -3):
        ana.sync()
        (site.data / f"jump{hours}").touch()
        snapshot = ana.next("view")
        assert snapshot["seats"][0]["stand_in"] is None
        assert 50 < snapshot["deadline"]["seconds"] <= 60
    bia.close()
