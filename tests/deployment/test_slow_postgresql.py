"""A PostgreSQL that is up, but keeps the site waiting."""

import shutil
from contextlib import contextmanager, suppress
from functools import partial

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.deployment.services import PostgreSQL, running
from tests.positions import start
from tests.races import at_once
from tests.site import Site, wait_until

OPERATORS_OPTIONS = "?options=-c%20application_name%3Dmine%20-c%20statement_timeout%3D{}"
SETTINGS = """
from django.db import connection
names = "application_name", "statement_timeout", "lock_timeout"
print(*(connection.cursor().execute(f"SHOW {name}").fetchone()[0] for name in names))
"""


@pytest.fixture(scope="module")
def postgres():
    yield from running(PostgreSQL, "initdb")


@pytest.fixture(scope="module")
def server(site, postgres, tmp_path_factory):
    data = tmp_path_factory.mktemp("slow")
    shutil.copytree(site.data / "static", data / "static")
    url = postgres.url + OPERATORS_OPTIONS.format(0)
    server = Site(data, DATABASE_URL=url, BURACOWISE_LIMIT_FACTOR=100).start()
    yield server
    server.close()


def sit(guest, match):
    """Just after a time-out, a socket is told to try again, and its arrival is not yet stored."""

    def attempt():
        with suppress(ConnectionClosed):
            return guest.sit(match.id)

    seat = wait_until(attempt)
    seat.until(lambda snapshot: snapshot["seats"][snapshot["seat"]]["present"])
    return seat


def count(postgres, rows):
    return postgres.run(f"SELECT count(*) FROM {rows}")[0][0]


def waiting_for_locks(postgres):
    return count(postgres, "pg_stat_activity WHERE wait_event_type = 'Lock'")


@contextmanager
def locked(postgres, table):
    with psycopg.connect(postgres.url) as other:
        other.execute(f"LOCK TABLE {table}")
        yield


@contextmanager
def at_commit(postgres, table, statement):
    """Run it in every commit that adds to the table."""
    postgres.run(
        "CREATE FUNCTION delay() RETURNS trigger LANGUAGE plpgsql"
        f" AS 'BEGIN PERFORM {statement}; RETURN NULL; END'",
        f"CREATE CONSTRAINT TRIGGER delay AFTER INSERT ON {table}"
        " INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION delay()",
    )
    yield
    postgres.run("DROP FUNCTION delay CASCADE")


def test_a_locked_table_leaves_no_query_behind_and_a_refused_post_may_be_repeated(server, postgres):
    guests = [server.guest() for _ in range(3)]
    posts = [partial(guest.post, "/play/", ticket="one tap") for guest in guests]
    with locked(postgres, "games_match"):
        for _ in range(3):
            assert {reply.status for reply in at_once(*posts)} == {503}
            assert waiting_for_locks(postgres) == 0
        sessions = "pg_stat_activity WHERE application_name = 'mine'"
        wait_until(lambda: 0 < count(postgres, sessions) <= 10)
    assert count(postgres, "games_match") == 0
    assert posts[0]().status == 302


def test_a_commit_that_waits_for_a_lock_is_stopped_too(server, postgres):
    match = server.stage(start("5D 9C JC", "KS QS 9H"), ["Ana", "Bia"])
    ana = sit(match.guests[0], match)
    with at_commit(postgres, "games_move", "1 FROM axes_accesslog"):
        with locked(postgres, "axes_accesslog"):
            assert ana.move("draw")["reason"] == "unavailable"
            assert waiting_for_locks(postgres) == 0
        assert count(postgres, f"games_move WHERE match_id = '{match.id}'") == 0
    ana.close()


def test_a_move_whose_commit_timed_out_is_not_denied_and_comes_to_be_shown(server, postgres):
    match = server.stage(start("5D 9C JC", "KS QS 9H"), ["Ana", "Bia"])
    ana, bia = (sit(guest, match) for guest in match.guests)
    with at_commit(postgres, "games_move", "pg_sleep(5)"):
        assert "could not confirm" in ana.move("draw")["message"]
    for seat in (ana, bia):
        seat.until(lambda snapshot: snapshot["view"]["phase"] == "play")
        seat.close()
    assert count(postgres, f"games_move WHERE match_id = '{match.id}'") == 1


def test_a_post_whose_commit_timed_out_is_not_denied_and_not_run_twice(server, postgres):
    guest = server.guest()
    guest.play()
    before, post = count(postgres, "games_match"), partial(guest.post, "/play/", ticket="one tap")
    with at_commit(postgres, "games_match", "pg_sleep(5)"):
        replies = at_once(post, post)
    for reply in (*replies, post()):
        assert (reply.status, "it may have gone through" in reply.text) == (503, True)
    assert count(postgres, "games_match") == before + 1


@pytest.mark.parametrize(
    ("code", "operators", "found"),
    [
        ("", 0, "mine 0 0"),
        ("import buracowise.asgi", "1min", "mine 2500ms 2500ms"),
        ("import buracowise.asgi", "1s", "mine 1s 2500ms"),
    ],
)
def test_only_the_site_has_time_outs_and_the_operators_options_stand(
    server, postgres, code, operators, found
):
    other = Site(server.data, DATABASE_URL=postgres.url + OPERATORS_OPTIONS.format(operators))
    run = other.manage("shell", "--no-imports", "-c", code + SETTINGS)
    assert run.stdout.strip() == found, run.stderr


def test_a_password_with_a_percent_sign_opens_the_database_or_says_how_to_write_it(
    server, postgres
):
    rules = postgres.folder / "data" / "pg_hba.conf"
    rules.write_text(f"host all vo 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
    postgres.run("CREATE ROLE vo LOGIN SUPERUSER PASSWORD '50%41ç'", "SELECT pg_reload_conf()")

    def audit(password):
        url = postgres.url.replace("site@", f"vo:{password}@")
        return Site(server.data, DATABASE_URL=url).manage("audit")

    assert audit("50%2541ç").returncode == 0
    assert "write that as %25" in audit("50%41ç").stderr
