"""A spell on the wrong database, or the wrong secret key, costs a guest nothing."""

from contextlib import contextmanager

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.test import Client, override_settings

from lobby.members.access import pass_of
from tests.accounts import new_account

pytestmark = pytest.mark.django_db

READS = "/ /pt-br/ /daily/ /history/ /account/ /tables/ /rating.json /r/BRTKMH/ /table/x/ /play/"


@contextmanager
def another_database():
    right = list(Session.objects.all())
    Session.objects.all().delete()
    yield
    Session.objects.all().delete()
    Session.objects.bulk_create(right)


def another_key():
    return override_settings(SECRET_KEY="another")


@pytest.mark.parametrize("mistake", [another_database, another_key])
def test_a_read_or_a_refused_post_leaves_the_cookie_alone(client, mistake):
    table = client.post("/play/").url
    with mistake():
        answers = [*map(client.get, READS.split()), client.post("/play/", {"rules": "poker"})]
        assert not any("sessionid" in answer.cookies for answer in answers)
        assert client.get(table).status_code == 404
    assert client.get(table).status_code == 200


@pytest.mark.parametrize("mistake", [another_database, another_key])
def test_a_guest_who_played_meanwhile_gets_their_own_cookie_back(client, mistake):
    table, key = client.post("/play/").url, client.cookies["sessionid"].value
    with mistake():
        assert client.get(client.post("/play/").url).status_code == 200
        assert client.cookies["sessionid"].value != key
    assert client.get(table).status_code == 200
    assert client.cookies["sessionid"].value == key


def test_logging_out_leaves_no_way_back_in(client):
    client.post("/account/new/", new_account())
    with another_database():
        client.post("/play/")
        client.post("/account/logout/")
    assert "Logged in as" not in client.get("/account/").text


def test_a_post_whose_session_cannot_be_saved_is_not_said_to_be_refused(client, monkeypatch):
    def fail(*args, **options):
        raise OperationalError

    client.post("/play/")
    monkeypatch.setattr(Session, "save", fail)
    answer = client.post("/play/")
    assert (answer.status_code, "may have gone through" in answer.text) == (503, True)


def test_a_rooms_pass_outlasts_a_visit_under_the_wrong_secret_key(client):
    room = Client().post("/rooms/", {"name": "Ana"}).url
    client.get(room)
    before = pass_of(client.get(room).wsgi_request)
    with another_key():
        client.get(room)
        assert pass_of(client.get(room).wsgi_request)["opened"].keys() == before["opened"].keys()
    assert pass_of(client.get(room).wsgi_request) == before
