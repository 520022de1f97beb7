"""The lobby's one socket, and the few queries that keep it true."""

import json
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from lobby.live import jobs, topics
from lobby.live.models import Lock, Presence
from tests.talk import RoomAtPlay

from .strangers import people
from .test_talk import close_code


def until(socket, words):
    while words not in (text := socket.recv(20)):
        pass
    return text


def test_one_socket_brings_the_chart_the_chat_and_the_rooms_news(site):
    room = RoomAtPlay(site)
    socket = room.ana.socket(f"/ws/room/{room.url[3:]}?also=talk/{room.id}")
    chart, chat, news = (socket.recv(20) for _ in range(3))
    assert ('id="chart"' in chart, json.loads(chat)["type"], json.loads(news)["type"]) == (
        True,
        "chat",
        "room",
    )
    site.guest().post(f"{room.url}join/", name="Bia")
    until(socket, "Bia (2)")
    socket.send('{"type":"ping"}')
    until(socket, "pong")


@pytest.mark.parametrize("path", ["room/BBBBBB/", "talk/0/", "talk/x/", "nothing/", "call/"])
def test_an_address_with_nothing_to_follow_is_refused(site, path):
    assert close_code(site.guest().socket(f"/ws/{path}")) == 4403


def test_a_change_whose_news_was_lost_is_made_up_for(site):
    room = RoomAtPlay(site)
    socket = room.ana.socket(f"/ws/room/{room.url[3:]}")
    until(socket, "Bia")
    with closing(sqlite3.connect(site.data / "db.sqlite3", timeout=30)) as database, database:
        database.execute(
            "UPDATE lobby_member SET name = 'Bea' WHERE name = 'Bia' AND room_id = ?", [room.id]
        )
        database.execute(
            "UPDATE lobby_topic SET revision = revision + 1 WHERE name = ?", [f"room.{room.id}"]
        )
    until(socket, "Bea")


def test_members_at_the_table_are_asked_who_someone_is(site):
    room = RoomAtPlay(site)
    room.ana.post(f"{room.url}keep/", title="Domingo")
    phone, talk = room.deal().visitor(), room.talk(room.ana)
    phone.post(f"{room.url}knock/", name="Bia")
    talk.until(lambda: talk.room["knocking"] == ["Bia"])
    assert "Yes, it is" in talk.room["door"]
    assert room.talk(phone).room["door"] == ""


def test_a_socket_alone_keeps_a_place_in_the_queue_and_is_called(own_site):
    site = own_site().start()
    ana, bia = site.guest(), site.guest()
    ana.post("/find/")
    socket = ana.socket("/ws/tables/")
    until(socket, 'data-state="waiting"')
    bia.post("/find/")
    until(socket, 'data-state="offered"')
    bia.post("/find/accept/")
    table = ana.post("/find/accept/").location
    assert table in until(socket, 'data-state="seated"')


@pytest.mark.django_db
def test_asking_runs_no_round_of_pairing():
    ana, bia = people("Ana Bia")
    for person in (ana, bia):
        person.find()
    assert {each.get("/find/status.json").json()["state"] for each in (ana, bia)} == {"waiting"}
    jobs.run_due()
    assert ana.get("/find/status.json").json()["state"] == "offered"


@pytest.mark.django_db
def test_a_job_runs_once_when_due_and_again_only_if_it_asks_or_fails(monkeypatch):
    answers = [True, ZeroDivisionError, False]

    def job():
        return answer if isinstance(answer := answers.pop(0), bool) else 1 / 0

    monkeypatch.setitem(jobs.JOBS, "test", job)
    jobs.call("test")
    for left in (2, 1, 0, 0):
        with suppress(ZeroDivisionError):
            jobs.run_due()
        jobs.run_due()
        assert len(answers) == left
        Lock.objects.update(due_at=F("due_at") - jobs.BETWEEN_RUNS)


@pytest.mark.django_db
def test_a_topic_changes_when_nobody_vouches_for_someone_and_when_somebody_does_again(
    django_assert_num_queries,
):
    names = [f"room.{number}" for number in range(1000)]
    here = Presence.objects.bulk_create(Presence(topic=name, browser="page") for name in names)
    before = topics.versions_of(names)
    Presence.objects.filter(topic="room.7").update(seen_at=timezone.now() - timedelta(seconds=16))
    assert [name for name, now in topics.versions_of(names).items() if now != before[name]] == [
        "room.7"
    ]
    with django_assert_num_queries(3):
        topics.vouch_for([each.pk for each in here])
        assert topics.versions_of(names) == before
