"""A table goes on after a drop, an absence or the server's death."""

import json
import sqlite3
import time

from games import rules
from tests.playing import act, play_until
from tests.positions import start
from tests.site import patched

POSITION = start("5D 6D 7D 9C JC", "KS QS 9H", stock="KH 4H 3H 8C 4C 6S AS")

COMPUTER_FREEZES_AFTER_DRAWING = """
import time, bots.mind
bots.mind.choose_move = lambda level, view: "draw" if view["phase"] == "draw" else time.sleep(600)
"""


def stand_in(snapshot):
    return snapshot["seats"][0]["stand_in"]


def test_kill_9_in_the_middle_of_a_computers_turn(own_site):
    site = own_site(command=patched(COMPUTER_FREEZES_AFTER_DRAWING)).start()
    guest = site.guest()
    match_id = guest.play(mode="2v2", level="medium")
    seat = guest.sit(match_id)
    while not (seat.view and seat.view["turn"] == 1 and seat.view["phase"] == "play"):
        act(seat)
    site.kill()
    shown = seat.snapshot

    site.command = patched("")
    seat = guest.sit(match_id, site.start().url)
    assert (seat.version, seat.view) == (shown["version"], shown["view"])
    play_until([seat], done=lambda seat: seat.match["scores"])

    (hand,) = json.loads(guest.get(f"/table/{match_id}/record.json").text)["hands"]
    positions = list(rules.replay(hand))
    assert rules.view_of(positions[shown["version"] - 1], 0) == shown["view"]
    assert [rules.score(positions[-1])] == seat.match["scores"]


def test_a_computer_plays_for_someone_away_until_they_return(own_site):
    site = own_site(BURACOWISE_AWAY_GRACE=0.5).start()
    match = site.stage(POSITION, ["Ana", "Bia"])
    ana = match.guests[0].sit(match.id)
    bia = match.guests[1].sit(match.id)
    ana.move("draw")
    ana.close()

    assert (
        bia.until(lambda snapshot: not snapshot["seats"][0]["present"])["deadline"]["kind"]
        == "away"
    )
    assert stand_in(bia.until(lambda snapshot: snapshot["view"]["turn"] == 1)) == "away"
    match.guests[0].sit(match.id)
    assert bia.until(lambda snapshot: not stand_in(snapshot))["seats"][0]["present"]


def test_leaving_hands_the_seat_over_at_once_and_back_takes_it_back(site):
    match = site.stage(POSITION, ["Ana", "Bia"])
    ana, bia = (guest.sit(match.id) for guest in match.guests)
    ana.send("leave")
    assert stand_in(bia.until(lambda snapshot: snapshot["view"]["turn"] == 1)) == "left"
    ana.send("back")
    assert bia.until(lambda snapshot: not stand_in(snapshot))["view"]["turn"] == 1


def test_the_clock_survives_a_clean_restart_and_then_fires(own_site):
    site = own_site().start()
    match = site.stage(POSITION, ["Ana", "Bia"], clock=600)
    seats = [guest.sit(match.id) for guest in match.guests]
    assert seats[1].snapshot["deadline"]["seconds"] > 500
    assert site.stop() == 0

    with sqlite3.connect(site.data / "db.sqlite3") as database:
        database.execute("UPDATE games_match SET waiting_since = datetime('now', '-599 seconds')")
        # However slow this machine is to restart, it counts as a quick one.
        database.execute("UPDATE games_seat SET seen_at = datetime('now', '+1 hour')")
    site.start()
    bia = match.guests[1].sit(match.id)
    assert stand_in(bia.until(lambda snapshot: snapshot["view"]["turn"] == 1)) == "clock"
    assert "Traceback" not in site.log


def test_a_table_with_nobody_playing_pauses(site):
    match = site.stage(POSITION, ["Ana", "easy"], clock=1)
    ana = match.guests[0].sit(match.id)
    paused = ana.until(lambda snapshot: snapshot["view"]["turn"] == 1)["version"]
    ana.close()
    time.sleep(1)
    ana = match.guests[0].sit(match.id)
    assert ana.version == paused
    assert ana.until(lambda snapshot: snapshot["view"]["turn"] == 0)["version"] > paused
