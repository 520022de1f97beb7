"""Faults and upkeep on the default setup: one process on SQLite."""

import re
import resource
import sqlite3
import time

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.deployment.party import Party
from tests.positions import start
from tests.site import Site, patched, wait_until
from tests.talk import RoomAtPlay

SET_UP = "import daphne.server, django; django.setup()"
BROKEN_COMPUTER = """
import bots.mind
def broken(level, view):
    raise ValueError(view["hand"])
bots.mind.choose_move = broken
"""
FIRST_MOVE_NOT_SAVED = f"""{SET_UP}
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
QUICK_PINGS = f"""{SET_UP}
import buracowise.operations.sockets
buracowise.operations.sockets.PING_SECONDS = 3
"""
STUCK_EASY = """
import bots.mind, pathlib, time
def choose(level, view, choose=bots.mind.choose_move):
    while level == "easy" and not pathlib.Path("go").exists():
        time.sleep(0.05)
    return choose(level, view)
bots.mind.choose_move = choose
"""
ALWAYS_A_CROWD = f"""{SET_UP}
import bots.thinking
bots.thinking.CROWD = 0
"""
NO_COLLECTOR = f"""{SET_UP}
import gc, pathlib, threading, time
import buracowise.operations.collector, buracowise.operations.sockets
from games.live.hub import LiveTable
from games.web.socket import SiteSocket
gc.disable()
buracowise.operations.collector.EVERY_SECONDS = 3600
def note_what_lives():
    kinds = {{buracowise.operations.sockets.Socket, LiveTable, SiteSocket}}
    while not time.sleep(0.2):
        alive = {{type(each) for each in gc.get_objects()}}
        names = [each.__name__ for each in alive if kinds & set(each.__mro__)]
        pathlib.Path("alive").write_text(" ".join(["alive:", *names]))
threading.Thread(target=note_what_lives, daemon=True).start()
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


def test_a_slow_computer_delays_only_its_own_table(own_site):
    site = own_site(command=patched(STUCK_EASY)).start()
    position = start("5D 9C JC", "KS QS 9H", turn=1)
    matches = [site.stage(position, ["Ana", level]) for level in ("easy", "medium")]
    slow, other = (match.guests[0].sit(match.id) for match in matches)
    other.until(lambda snapshot: snapshot["view"]["turn"] == 0)
    assert slow.sync()["version"] == 1
    (site.data / "go").touch()
    slow.until(lambda snapshot: snapshot["view"]["turn"] == 0)


def test_in_a_crowd_computers_think_in_other_processes_and_may_lose_them(own_site):
    site = own_site(command=patched(ALWAYS_A_CROWD)).start()
    party = Party([site])
    party.advance()
    children = psutil.Process(site.process.pid).children()
    thinkers = [child for child in children if "LokyProcess" in " ".join(child.cmdline())]
    assert thinkers
    thinkers[0].kill()
    party.advance()
    party.check_nothing_was_lost_or_repeated()
    assert "computer failed" not in site.log


def test_closed_sockets_are_freed_without_the_collector(own_site):
    """It freezes whatever lasts, so a socket left in a cycle would stay."""
    site = own_site(command=patched(NO_COLLECTOR)).start()
    room, alive = RoomAtPlay(site).deal(), site.data / "alive"
    lines = [*room.seats, room.watch(room.visitor()), room.talk(room.ana)]
    sockets = [line.socket for line in lines] + [room.ana.socket(f"/ws/room/{room.url[3:]}")]
    room.seats[0].move("draw")
    wait_until(lambda: "TableConsumer" in alive.read_text())
    sockets[0].close_socket()  # as when a phone loses its signal
    for socket in sockets[1:]:
        socket.close()
    wait_until(lambda: alive.read_text() == "alive:", 20, "the sockets to be freed")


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
