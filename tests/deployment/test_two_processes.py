"""Two site processes on PostgreSQL and Redis, with one table's players split between them."""

import json
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest

from tests.accounts import log_in, sign_up
from tests.conftest import unavailable
from tests.deployment.party import Party
from tests.deployment.proxy import Nginx
from tests.deployment.services import PostgreSQL, Redis, find_program, running
from tests.positions import start
from tests.races import RACES, at_once
from tests.site import Site, wait_until
from tests.talk import RoomAtPlay


@pytest.fixture(scope="module")
def postgres():
    yield from running(PostgreSQL, "initdb")


@pytest.fixture(scope="module")
def redis():
    yield from running(Redis, "redis-server")


@pytest.fixture(scope="module")
def sites(site, postgres, redis, tmp_path_factory):
    data = tmp_path_factory.mktemp("two")
    shutil.copytree(site.data / "static", data / "static")
    env = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "BURACOWISE_LIMIT_FACTOR": 100}
    pair = [Site(data, **env).start() for _ in range(2)]
    yield pair
    for each in pair:
        each.close()


def health(site):
    reply = site.guest().get("/healthz")
    return reply.status, json.loads(reply.text)


def all_healthy(sites):
    return all(health(site)[0] == 200 for site in sites)


def test_one_match_goes_on_through_every_fault(sites, postgres, redis):
    party = Party(sites)
    party.advance()

    for site in sites:
        site.kill()
        party.advance(6)
        site.start()
        party.sockets = [None, None]
        party.advance(6)

    redis.stop()
    assert health(sites[0]) == (503, {"database": True, "channel_layer": False})
    party.advance(3)
    redis.start()
    wait_until(lambda: all_healthy(sites))
    party.advance()

    party.play_until(lambda: party.sockets[0].view["turn"] == 0)
    postgres.stop()
    party.until_told("unavailable")
    assert health(sites[0]) == (503, {"database": False, "channel_layer": True})
    postgres.start()
    party.advance()

    party.play_until(lambda: party.sockets[0].view["turn"] == 0)
    with postgres.suspended():
        asks = [partial(health, sites[0]), partial(sites[1].guest().post, "/play/")]
        probe, page, _ = at_once(*asks, partial(party.until_told, "unavailable"))
        assert (probe[0], page.status) == (503, 503)
        assert sites[1].stop() == 0
    sites[1].start()
    party.advance()

    party.play_until(lambda: party.sockets[0].view["turn"] == 0)
    postgres.run("ALTER SYSTEM SET default_transaction_read_only = on", "SELECT pg_reload_conf()")
    party.until_told("unavailable")
    page = sites[0].guest().post("/play/")
    assert (page.status, "Your moves so far are saved" in page.text) == (503, True)
    assert health(sites[0])[0] == 503
    postgres.run("ALTER SYSTEM RESET default_transaction_read_only", "SELECT pg_reload_conf()")
    party.advance()

    party.check_nothing_was_lost_or_repeated()
    assert "replay to their stored scores" in sites[0].manage("audit").stdout


def test_news_crosses_processes_and_a_clock_fires_once(sites, postgres):
    match = sites[0].stage(start("5D 9C JC", "KS QS 9H"), ["Ana", "Bia"], clock=2)
    ana, bia = (
        guest.sit(match.id, site.url) for guest, site in zip(match.guests, sites, strict=True)
    )
    for seat in (ana, bia):
        seat.until(lambda snapshot: snapshot["view"]["turn"] == 1)
    # A phrase is news alone, so it shows that the layer, and not the slower round, carries it.
    ana.send("say", phrase="oops")
    assert bia.next("said")["phrase"] == "oops"
    moves = postgres.run(
        f"SELECT notation FROM games_move WHERE match_id = '{match.id}' AND seat = 0"
        " AND version < 4 AND by_computer ORDER BY version"
    )
    assert [notation.split()[0] for (notation,) in moves] == ["draw", "discard"]


def test_both_processes_tell_of_a_computers_move_that_cannot_be_saved(sites, postgres):
    hands = "5D 9C JC", "KS QS 9H", "4D 8C QC", "KH QD 7H"
    match = sites[0].stage(start(*hands), ["Ana", "easy", "Bia", "easy"])
    seats = [guest.sit(match.id, site.url) for guest, site in zip(match.guests, sites, strict=True)]
    rule = f"CHECK (match_id <> '{match.id}' OR NOT by_computer)"
    postgres.run(f"ALTER TABLE games_move ADD CONSTRAINT no_computers {rule}")
    seats[0].move("draw")
    seats[0].send("move", version=seats[0].version, move="discard 5D")
    assert [seat.next("refused")["reason"] for seat in seats] == ["unavailable"] * 2
    postgres.run("ALTER TABLE games_move DROP CONSTRAINT no_computers")
    for seat in seats:
        seat.until(lambda snapshot: snapshot["view"]["turn"] == 2)
        seat.close()


def test_vouching_for_seats_waits_for_no_lock(sites, postgres):
    """If it did, it could deadlock with another process's deal, which takes every seat."""
    match = sites[0].stage(start("5D 9C JC", "KS QS 9H"), ["Ana", "Bia"])
    sockets = [guest.sit(match.id, sites[0].url) for guest in match.guests]
    seen_at = f"SELECT seen_at FROM games_seat WHERE match_id = '{match.id}' AND number = "
    with psycopg.connect(postgres.url) as other_process:
        other_process.execute(seen_at + "0 FOR UPDATE")
        before = postgres.run(seen_at + "1")
        wait_until(lambda: postgres.run(seen_at + "1") != before)
    for socket in sockets:
        socket.close()


def test_logging_in_takes_a_pad_before_its_room(sites, postgres):
    """As a hand that is being written does, or the two could deadlock."""
    owner, guest = sites[0].guest(), sites[0].guest()
    owner.post("/score/")
    account = sign_up(owner)
    code = guest.post("/rooms/").location.split("/")[2]
    token = guest.post("/score/").location.split("/")[2]
    with ThreadPoolExecutor() as threads, psycopg.connect(postgres.url) as writing:
        writing.execute("SELECT 1 FROM lobby_pad WHERE token = %s FOR UPDATE", [token])
        login = threads.submit(log_in, guest, account)
        wait_until(lambda: postgres.run("SELECT 1 FROM pg_locks WHERE NOT granted"))
        writing.execute("SELECT 1 FROM lobby_room WHERE code = %s FOR UPDATE NOWAIT", [code])
    assert login.result().status == 302


@pytest.mark.parametrize("race", RACES)
def test_races_between_processes(sites, race):
    for _ in range(4):
        race(*sites)


def test_a_pg_dump_taken_during_play_restores(sites, postgres, tmp_path):
    party, dump = Party(sites), tmp_path / "dump"
    party.advance()
    shown = party.version
    dumping = subprocess.Popen([find_program("pg_dump"), "-Fc", "-f", dump, postgres.url])
    party.play_until(lambda: dumping.poll() is not None)
    postgres.run("CREATE DATABASE restored")
    url = postgres.url_of("restored")
    subprocess.run([find_program("pg_restore"), "-d", url, dump], check=True)
    restored = Site(sites[0].data, DATABASE_URL=url).start()
    try:
        assert party.match.guests[0].sit(party.match.id, restored.url).version >= shown
        assert restored.manage("audit").returncode == 0
    finally:
        restored.close()


def test_moving_from_sqlite_to_postgresql(own_site, postgres):
    old = own_site().start()
    party = Party([old])
    party.advance()
    host = old.guest()
    room = host.post("/rooms/", mode="1v1", rules="closed", jokers=0, name="Zezé 🌻").location
    host.post(f"{room}keep/", title="Domingo")
    seat = host.sit(host.post(f"{room}deal/").location.split("/")[2])
    seat.send("resign")
    seat.until(lambda snapshot: snapshot["match"]["winner"] is not None)
    standings = host.get(f"{room}standings.json").text
    pad = host.post("/score/").location
    host.post(f"{pad}hands/", hand=1, us=100, them=-5)
    old.stop()
    postgres.run("CREATE DATABASE moved")
    new = own_site(DATABASE_URL=postgres.url_of("moved"))
    apps = ["games", "lobby", "bots", "sessions"]
    for site, command in [
        (old, ["dumpdata", *apps, "--format", "jsonl", "--output", "all.jsonl"]),
        (new, ["migrate"]),
        (new, ["loaddata", "all.jsonl"]),
    ]:
        assert (run := site.manage(*command)).returncode == 0, run.stderr
    party.sites = [new.start()]
    for guest in (host, *party.match.guests):
        guest.url = new.url
    assert '"played": 1' in host.get(f"{room}standings.json").text == standings
    assert host.sit(host.post(f"{room}deal/").location.split("/")[2]).match["rules"]["jokers"] == 0
    host.post(f"{pad}hands/", hand=2, us=5, them=5)
    assert json.loads(host.get(f"{pad[:-1]}.json").text)["totals"] == [105, 0]
    assert "0 of 1" in host.get("/history/").text
    newcomer = new.guest()
    newcomer.post("/rooms/")
    assert newcomer.get("/history/?rules=%00").status == 200
    party.advance()
    party.check_nothing_was_lost_or_repeated()


def test_behind_the_documented_nginx_with_tls(own_site, postgres, redis):
    if not find_program("nginx"):
        unavailable("nginx is not installed")
    proxy = Nginx()
    env = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    pair = [own_site(BURACOWISE_URL=proxy.url, BURACOWISE_PROXY=1, **env).start() for _ in range(2)]
    proxy.serve(pair)
    try:
        check = pair[0].manage("check", "--deploy", "--fail-level", "WARNING")
        assert check.returncode == 0, check.stderr
        guest = proxy.guest()
        reply = guest.post("/play/")
        assert all("Secure" in cookie for cookie in reply.headers.get_all("Set-Cookie"))
        assert "Strict-Transport-Security" in reply.headers
        seat = guest.sit(reply.location.split("/")[2])
        seat.ready()
        seat.until(lambda snapshot: snapshot["view"])
        assert seat.move("draw") is None
        for site in pair:
            assert site.stop() == 0
            assert guest.sit(reply.location.split("/")[2]).version == 2
            assert [guest.get("/healthz").status for _ in range(8)] == [200] * 8
            if site is pair[0]:
                site.start()  # and is used at once, though it has just failed
    finally:
        proxy.close()


def test_limits_are_shared_through_redis_and_never_stop_play_without_it(own_site, redis):
    here, there = (
        own_site(REDIS_URL=redis.url, BURACOWISE_LIMIT_FACTOR=0.05).start() for _ in range(2)
    )
    guesses = [site.guest().get("/r/BBBBBB/").status for site in (here, there, here, there)]
    assert guesses == [404, 404, 404, 429]
    redis.process.send_signal(signal.SIGSTOP)
    try:
        assert here.guest().post("/play/").status == 302
    finally:
        redis.process.send_signal(signal.SIGCONT)


def test_a_second_tap_and_a_logout_reach_across_processes(sites):
    here, there = (site.guest() for site in sites)
    there.jar = here.jar.copy()
    first, second = at_once(*(partial(tab.play, ticket="one tap") for tab in (here, there)))
    assert (first, here.jar) == (second, there.jar)
    seat = there.sit(first)
    sign_up(here)
    here.post("/account/logout/")
    assert seat.next("dismissed")["reason"] == "logged_out"


def test_a_kept_room_across_processes_and_through_a_restart(sites):
    room = RoomAtPlay(*sites)
    room.ana.post(f"{room.url}keep/", title="Domingo")
    cousin = room.deal().visitor()
    watcher, ana = room.watch(cousin), room.talk(room.ana)
    room.seats[0].move("draw")
    watcher.until(lambda snapshot: snapshot["view"]["phase"] == "play")
    room.post(cousin, "say", text="Cheguei", name="Caio")
    room.post(cousin, "ask", seat=3)
    ana.until(lambda: ana.said and ana.room["watchers"] and ana.room["requests"])
    answers = {"request": ana.room["requests"][0]["id"], "answer": "yes"}
    at_once(*(partial(room.post, guest, "answer", **answers) for guest in (room.ana, room.bia)))
    room.seats[0].until(lambda snapshot: snapshot["seats"][3]["name"] == "Caio")

    sites[1].kill()
    sites[1].start()
    assert room.talk(cousin).said == [("Caio", "Cheguei")]
    room.seats[0].send("resign")
    room.seats[0].until(lambda snapshot: snapshot["match"]["winner"] == 1)
    found = json.loads(cousin.get(f"{room.url}standings.json").text)
    assert [(pair["names"], pair["won"]) for pair in found["pairs"]] == [(["Bia", "Caio"], 1)]
    deals = at_once(*(partial(guest.post, f"{room.url}deal/") for guest in (room.ana, room.bia)))
    assert deals[0].location == deals[1].location != f"/table/{room.match}/"
